/* Stands in for the drop-in header, for the samples that include that. */
#include <jib/jib.h>
