/* Finding a row of the parameter table by its key, spelt right or nearly. */
#include "../../common/vec.h"
#include "keys.h"

#include <string.h>

#define LONGEST_KEY 40

const jib_param *jib_param_find(const char *key) {
    for (int32_t i = 0; key && i < jib_param_count(); i++)
        if (strcmp(jib_param_at(i)->key, key) == 0)
            return jib_param_at(i);
    return NULL;
}

const jib_param *jib_first_in_group(const char *group) {
    size_t length = strlen(group);
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const char *key = jib_param_at(i)->key;
        if (strncmp(key, group, length) == 0 && key[length] == '.')
            return jib_param_at(i);
    }
    return NULL;
}

static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool jib_is_same_word(const char *typed, const char *word) {
    while (*word && lower_case(*typed) == *word)
        typed++, word++;
    return !*typed && !*word;
}

/* Levenshtein's distance, blind to the case of what was typed. */
static double edits_between(const char *typed, const char *key) {
    double row[LONGEST_KEY + 1] = {0};
    int length = (int)least((double)strlen(key), LONGEST_KEY);
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (int i = 0; typed[i] && i < 2 * LONGEST_KEY; i++) {
        int letter = lower_case(typed[i]);
        double diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            double replaced = diagonal + (letter != key[j - 1]);
            diagonal = row[j];
            row[j] = least(replaced, 1 + least(row[j], row[j - 1]));
        }
    }
    return row[length];
}

/* A key typed with no group, such as "sharpness", is also compared with each key's last part. */
static double unlikeness(const char *typed, const jib_param *param) {
    const char *dot = strchr(param->key, '.');
    double whole = edits_between(typed, param->key);
    if (!dot || strchr(typed, '.'))
        return whole;
    bool is_ease = strcmp(param->stage, "ease") == 0; /* the usual meaning of a shared name */
    return least(whole, edits_between(typed, dot + 1) + (is_ease ? 0.25 : 0.5));
}

const jib_param *jib_param_nearest(const char *key) {
    const jib_param *nearest = jib_param_at(0);
    for (int32_t i = 1; key && i < jib_param_count(); i++)
        if (unlikeness(key, jib_param_at(i)) < unlikeness(key, nearest))
            nearest = jib_param_at(i);
    return nearest;
}

bool jib_is_nearly_a_key(const char *typed) {
    return unlikeness(typed, jib_param_nearest(typed)) <= (double)strlen(typed) / 3;
}
