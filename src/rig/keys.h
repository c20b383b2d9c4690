/* What the files that read rig keys share. */
#ifndef JIB_SRC_KEYS_H
#define JIB_SRC_KEYS_H

#include "jib/keys.h"

/* names.c */
bool jib_is_same_word(const char *typed, const char *word); /* blind to the case of `typed` */
const jib_param *jib_first_in_group(const char *group);     /* NULL unless it names a group */
bool jib_is_nearly_a_key(const char *typed);

/* message.c. Both join their pieces, and cut them to fit. */
#define PIECES(...) ((const char *const[]){__VA_ARGS__, NULL})
void jib_join_pieces(char *text, size_t size, const char *const *pieces);
void jib_explain_key(jib_key_error *error, const char *key, const char *const *cause);

#endif
