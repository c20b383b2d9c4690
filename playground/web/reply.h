/* Answers to the page. Each lasts until the next. */
#ifndef WEB_REPLY_H
#define WEB_REPLY_H

#include <jansson.h>
#include <jib/files.h>

extern jib_file_error web_fault;

/* These two take ownership. */
const char *web_reply(char *text);
const char *web_reply_json(json_t *json);

/* NULL for a rig that is not valid. */
const char *web_reply_rig(const jib_rig *rig);

/* JSON's null for NaN. */
json_t *web_number(double value);

/* A key's [x, y], or null if it is off. */
json_t *web_pair(jib_vec2 value);

bool web_parse_rig(jib_rig *rig, const char *text);

#endif
