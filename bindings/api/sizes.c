/* Built into a binding's copy of the library, so that a camera can be held as opaque bytes. */
#include <jib/jib.h>

JIB_API int32_t jib_sizeof_camera(void);

int32_t jib_sizeof_camera(void) {
    return (int32_t)sizeof(jib_camera);
}
