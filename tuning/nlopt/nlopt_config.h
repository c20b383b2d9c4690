/* NLopt's sources include this. Its own build would probe for what C11 guarantees. */
#define HAVE_COPYSIGN
#define HAVE_FPCLASSIFY
#define HAVE_ISFINITE
#define HAVE_ISINF
#define HAVE_ISNAN
#define HAVE_TIME
#define THREADLOCAL
