#include "pattern.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST = 256 /* characters */, MOST_STEPS = 1000000 /* for one name */ };

/* One character, so many times over; or a mark, which takes none. */
typedef struct term {
    bool takes[256];
    long fewest, most;
    char mark; /* one of ^$(), or 0 */
} term;

typedef struct pattern {
    jib_node node;
    const char *key, *name;
    term *terms, *end;
    const char *captures[4]; /* where each starts and ends */
    int steps;
} pattern;

static _Noreturn void refuse(const pattern *it, const char *at) {
    jib_node_fail(
        it->node, it->key,
        "Jib cannot read '%.20s'; it knows characters, ., [sets], \\d, \\w, \\s, *, +, ?, {n,m}, "
        "^, $ and two plain (captures)",
        at);
}

static void take_range(term *into, unsigned char first, unsigned char last) {
    for (int c = first; c <= last; c++)
        into->takes[c] = true;
}

/* A character or an escape. Returns what follows it. */
static const char *read_character(const pattern *it, term *into, const char *at) {
    static const char *const ranges[] = {"d09", "w09AZaz__", "s  \t\r"};
    for (int i = 0; *at == '\\' && i < COUNT_OF(ranges); i++) {
        if (at[1] != ranges[i][0])
            continue;
        for (const char *range = ranges[i] + 1; *range; range += 2)
            take_range(into, range[0], range[1]);
        return at + 2;
    }
    if (!*at || (*at == '\\' && (!at[1] || isalnum((unsigned char)at[1]))))
        refuse(it, at);
    at += *at == '\\';
    take_range(into, *at, *at);
    return at + 1;
}

static const char *read_set(const pattern *it, term *into, const char *at) {
    bool inverse = *at == '^';
    for (at += inverse; *at != ']';) {
        if (*at && *at != '\\' && at[1] == '-' && at[2] && at[2] != ']') {
            take_range(into, at[0], at[2]);
            at += 3;
        } else {
            at = read_character(it, into, at);
        }
    }
    for (int c = 0; c < 256; c++)
        into->takes[c] ^= inverse;
    return at + 1;
}

static const char *read_repeat(const pattern *it, term *into, const char *at) {
    into->fewest = *at != '*' && *at != '?';
    into->most = *at == '*' || *at == '+' ? LONG_MAX : 1;
    if (*at != '{')
        return at + (*at && strchr("*+?", *at));
    char *end;
    into->fewest = into->most = strtol(at + 1, &end, 10);
    if (*end == ',')
        into->most = *++end == '}' ? LONG_MAX : strtol(end, &end, 10);
    if (*end != '}' || into->fewest < 0)
        refuse(it, at);
    return end + 1;
}

static const char *read_term(const pattern *it, term *into, const char *at) {
    *into = (term){.mark = 0};
    if (strchr("*+?{|", *at))
        refuse(it, at);
    if (strchr("^$()", *at)) {
        into->mark = *at;
        return at + 1;
    }
    if (*at == '.')
        take_range(into, 1, 255);
    return read_repeat(it, into,
                       *at == '[' ? read_set(it, into, at + 1) : read_character(it, into, at));
}

static void compile(pattern *it, const char *text) {
    int marks = 0;
    if (strlen(text) > LONGEST)
        jib_node_fail(it->node, it->key, "is longer than the limit of %d characters", LONGEST);
    it->end = it->terms = jib_scratch(it->node.document->loader, 0, strlen(text) * sizeof(term));
    for (const char *at = text; *at; it->end++) {
        if ((*at == '(' || *at == ')') && *at != "()"[marks++ % 2])
            refuse(it, at);
        at = read_term(it, it->end, at);
    }
    if (marks != COUNT_OF(it->captures))
        jib_node_fail(it->node, it->key, "must capture two numbers, as (\\d+) does");
}

static bool matches(pattern *it, const term *next, const char *at, int captured) {
    if (++it->steps > MOST_STEPS)
        jib_node_fail(it->node, it->key, "takes too long to try on %.100s", it->name);
    if (next == it->end)
        return true;
    if (next->mark == '(' || next->mark == ')')
        it->captures[captured++] = at;
    if ((next->mark == '^' && at != it->name) || (next->mark == '$' && *at))
        return false;
    long count = 0;
    while (count < next->most && at[count] && next->takes[(unsigned char)at[count]])
        count++;
    for (; count >= next->fewest; count--)
        if (matches(it, next + 1, at + count, captured))
            return true;
    return false;
}

/* As in Tiled, a capture that is no number is 0. */
static double number_between(const char *start, const char *end) {
    char text[32], *rest;
    snprintf(text, sizeof text, "%.*s", (int)(end - start), start);
    long number = strtol(text, &rest, 10);
    return *rest ? 0 : (double)number;
}

bool jib_pattern_find(jib_node node, const char *key, const char *name, jib_vec2 *numbers) {
    pattern it = {.node = node, .key = key, .name = name};
    compile(&it, jib_node_text(node, key));
    for (const char *at = name; *at; at++) {
        if (matches(&it, it.terms, at, 0)) {
            *numbers = vec(number_between(it.captures[0], it.captures[1]),
                           number_between(it.captures[2], it.captures[3]));
            return true;
        }
    }
    return false;
}
