#include "json_tree.h"

#include <stdlib.h>
#include <string.h>
#include <yajl/yajl_parse.h>

#include "number.h"
#include "text.h"

/* Where a bulk array begins in `words` is at its key with this in front, which is not UTF-8, and so
 * is in no file. */
#define BULK_MARK "\xff"

enum { DEEPEST = 2048, NO_MISFIT = INT32_MAX };
enum { WORD_COUNT, WORD_FIRST_MISFIT, HEAD_WORDS };
typedef enum bulk_kind { NOT_BULK, BULK_CELLS, BULK_OBJECTS } bulk_kind;

typedef struct buffer {
    void *items;
    size_t count, capacity;
} buffer;

typedef struct object_place {
    const json_t *object;
    size_t offset;
} object_place;

struct jib_json_tree {
    jib_loader *loader;
    const char *path, *text;
    yajl_handle parser;
    size_t start; /* of the text that the parser was last given */
    json_t *root, *item;
    buffer open, key, words, places;
    size_t root_places; /* those after them are in `item` */

    bulk_kind bulk; /* of the array that is being passed through */
    size_t bulk_head, bulk_depth;
};

/* Adds so many items, and returns the first. */
static void *extend(jib_json_tree *tree, buffer *list, size_t more, size_t size) {
    if (list->count + more > list->capacity) {
        size_t capacity = list->count + list->count / 2 + more + 64;
        void *grown = realloc(list->items, capacity * size);
        if (!grown)
            jib_out_of_memory(tree->loader);
        *list = (buffer){grown, list->count, capacity};
    }
    list->count += more;
    return (char *)list->items + (list->count - more) * size;
}

/* Just past the token that is being handled. */
static size_t offset_of(const jib_json_tree *tree) {
    return tree->start + yajl_get_bytes_consumed(tree->parser);
}

static _Noreturn void refuse(const jib_json_tree *tree, size_t offset, const char *cause) {
    jib_refuse_json(tree->text, offset, cause, tree->path, tree->loader->error);
    jib_abandon(tree->loader);
}

/* ---- Bulk ---- */

static bulk_kind kind_at(const char *key) {
    static const char *const cells[] = {"data", "intGridCsv", NULL};
    static const char *const objects[] = {"autoLayerTiles", "gridTiles", "entityInstances",
                                          "intGrid",        "toc",       NULL};
    for (const char *const *name = cells; *name; name++)
        if (strcmp(key, *name) == 0)
            return BULK_CELLS;
    for (const char *const *name = objects; *name; name++)
        if (strcmp(key, *name) == 0)
            return BULK_OBJECTS;
    return NOT_BULK;
}

typedef struct bulk_key {
    char text[32];
} bulk_key;

static bulk_key marked(const char *key) {
    bulk_key made = {BULK_MARK};
    strncat(made.text, key, sizeof made.text - sizeof BULK_MARK);
    return made;
}

static void add_word(jib_json_tree *tree, size_t word) {
    *(uint32_t *)extend(tree, &tree->words, 1, sizeof(uint32_t)) = (uint32_t)word;
}

static void begin_bulk(jib_json_tree *tree, json_t *owner, bulk_kind kind) {
    bulk_key key = marked(tree->key.items);
    tree->bulk = kind;
    tree->bulk_head = tree->words.count;
    add_word(tree, 0);
    add_word(tree, NO_MISFIT);
    jib_table_set(tree->loader, owner, key.text, (int32_t)tree->bulk_head);
}

/* Counts a value, unless it is inside one of the array's own items. */
static void count_item(jib_json_tree *tree, bool fits, size_t word) {
    uint32_t *head = (uint32_t *)tree->words.items + tree->bulk_head;
    if (tree->bulk_depth > 0)
        return;
    if (!fits && head[WORD_FIRST_MISFIT] == NO_MISFIT)
        head[WORD_FIRST_MISFIT] = head[WORD_COUNT];
    head[WORD_COUNT]++;
    add_word(tree, word);
}

/* ---- yajl's events. Each returns true, to go on ---- */

static json_t *innermost(const jib_json_tree *tree) {
    return tree->open.count ? ((json_t **)tree->open.items)[tree->open.count - 1] : NULL;
}

static int add_value(jib_json_tree *tree, json_t *value) {
    json_t *owner = innermost(tree);
    size_t size = json_object_size(owner);
    if (!owner)
        *(tree->root ? &tree->item : &tree->root) = value;
    else if (json_is_array(owner) ? json_array_append_new(owner, value)
                                  : json_object_set_new_nocheck(owner, tree->key.items, value))
        value = NULL;
    if (!value)
        jib_out_of_memory(tree->loader);
    if (json_is_object(owner) && json_object_size(owner) == size)
        refuse(tree, offset_of(tree),
               jib_format(tree->loader, "duplicate object key '%.60s'", (char *)tree->key.items));
    return true;
}

/* A cell may be given as text, as any other number may. */
static int pass_scalar(jib_json_tree *tree, const char *text, size_t size) {
    double number = 0;
    bool fits = tree->bulk == BULK_CELLS && jib_number_parse(text, size, '.', &number) &&
                within(number, 0, UINT32_MAX) && number == (uint32_t)number;
    count_item(tree, fits, fits ? (uint32_t)number : 0);
    return true;
}

static int on_null(void *context) {
    jib_json_tree *tree = context;
    return tree->bulk ? pass_scalar(tree, "", 0) : add_value(tree, json_null());
}

static int on_boolean(void *context, int value) {
    jib_json_tree *tree = context;
    return tree->bulk ? pass_scalar(tree, "", 0) : add_value(tree, json_boolean(value));
}

static int on_string(void *context, const unsigned char *text, size_t size) {
    jib_json_tree *tree = context;
    return tree->bulk ? pass_scalar(tree, (const char *)text, size)
                      : add_value(tree, json_stringn_nocheck((const char *)text, size));
}

/* yajl's own conversion follows the game's locale. */
static int on_number(void *context, const char *text, size_t size) {
    jib_json_tree *tree = context;
    double number;
    if (tree->bulk)
        return pass_scalar(tree, text, size);
    if (!jib_number_parse(text, size, '.', &number))
        refuse(tree, offset_of(tree), "the number is too large");
    return add_value(tree, json_real(number));
}

static int on_key(void *context, const unsigned char *text, size_t size) {
    jib_json_tree *tree = context;
    if (tree->bulk)
        return true;
    tree->key.count = 0;
    char *key = memcpy(extend(tree, &tree->key, size + 1, 1), text, size);
    key[size] = '\0';
    return true;
}

static int enter(jib_json_tree *tree, json_t *container) {
    add_value(tree, container);
    if (tree->open.count == DEEPEST)
        refuse(tree, offset_of(tree), "brackets are nested deeper than the limit of 2048");
    *(json_t **)extend(tree, &tree->open, 1, sizeof(json_t *)) = container;
    return true;
}

static int enter_in_bulk(jib_json_tree *tree, bool is_object) {
    count_item(tree, is_object && tree->bulk == BULK_OBJECTS, offset_of(tree) - 1);
    tree->bulk_depth++;
    return true;
}

static int on_object(void *context) {
    jib_json_tree *tree = context;
    if (tree->bulk)
        return enter_in_bulk(tree, true);
    enter(tree, json_object());
    *(object_place *)extend(tree, &tree->places, 1, sizeof(object_place)) =
        (object_place){innermost(tree), offset_of(tree)};
    return true;
}

/* An item has no bulk of its own, so `words` stays where it is while items are read. */
static int on_array(void *context) {
    jib_json_tree *tree = context;
    if (tree->bulk)
        return enter_in_bulk(tree, false);
    json_t *owner = innermost(tree);
    bulk_kind kind = json_is_object(owner) && !tree->item ? kind_at(tree->key.items) : NOT_BULK;
    enter(tree, json_array());
    if (kind != NOT_BULK)
        begin_bulk(tree, owner, kind);
    return true;
}

static int on_end(void *context) {
    jib_json_tree *tree = context;
    if (tree->bulk_depth == 0) {
        tree->bulk = NOT_BULK;
        tree->open.count--;
    } else if (--tree->bulk_depth == 0) {
        add_word(tree, offset_of(tree));
    }
    return true;
}

/* ---- Parsing ---- */

/* yajl does not check its own allocations. */
static void *resize(void *loader, void *block, size_t size) {
    void *resized = realloc(block, size);
    if (!resized)
        jib_out_of_memory(loader);
    return resized;
}

static void *allocate(void *loader, size_t size) {
    return resize(loader, NULL, size);
}

static void release(void *loader, void *block) {
    (void)loader;
    free(block);
}

static void check_status(const jib_json_tree *tree, yajl_status status, size_t offset) {
    if (status == yajl_status_ok)
        return;
    char cause[200];
    unsigned char *message = yajl_get_error(tree->parser, false, NULL, 0);
    snprintf(cause, sizeof cause, "%.*s", (int)strcspn((char *)message, "\n"), (char *)message);
    yajl_free_error(tree->parser, message);
    refuse(tree, offset, cause);
}

static void feed(jib_json_tree *tree, size_t start, size_t end) {
    tree->start = start;
    yajl_status status =
        yajl_parse(tree->parser, (const unsigned char *)tree->text + start, end - start);
    check_status(tree, status, offset_of(tree));
}

json_t *jib_json_parse(jib_json_tree **made, jib_loader *loader, const char *path, const char *text,
                       size_t size) {
    static const yajl_callbacks events = {on_null,   on_boolean, NULL,      NULL,
                                          on_number, on_string,  on_object, on_key,
                                          on_end,    on_array,   on_end};
    yajl_alloc_funcs memory = {allocate, resize, release, loader};
    jib_json_tree *tree = *made = jib_allocate(loader, 1, sizeof *tree);
    *tree = (jib_json_tree){.loader = loader, .path = path, .text = text};
    tree->parser = yajl_alloc(&events, &memory, tree);
    feed(tree, 0, size);
    check_status(tree, yajl_complete_parse(tree->parser), size);
    yajl_config(tree->parser, yajl_allow_multiple_values, 1); /* the items come next */
    tree->root_places = tree->places.count;
    return tree->root;
}

void jib_json_free(jib_json_tree *tree) {
    if (tree->parser)
        yajl_free(tree->parser);
    json_decref(tree->root);
    json_decref(tree->item);
    free(tree->open.items);
    free(tree->key.items);
    free(tree->words.items);
    free(tree->places.items);
}

bool jib_json_bulk(const jib_json_tree *tree, const json_t *owner, const char *key,
                   jib_bulk *bulk) {
    bulk_key name = marked(key);
    int32_t at = tree ? jib_table_get(owner, name.text) : -1;
    if (at < 0)
        return false;
    const uint32_t *head = (const uint32_t *)tree->words.items + at;
    size_t count = head[WORD_COUNT], misfit = head[WORD_FIRST_MISFIT];
    *bulk = (jib_bulk){head + HEAD_WORDS, count, misfit < count ? misfit : count};
    return true;
}

json_t *jib_json_bulk_object(jib_json_tree *tree, jib_bulk bulk, size_t index) {
    json_decref(tree->item);
    tree->item = NULL;
    tree->places.count = tree->root_places;
    feed(tree, bulk.words[2 * index], bulk.words[2 * index + 1]);
    return tree->item;
}

int64_t jib_json_line(const jib_json_tree *tree, const json_t *object) {
    const object_place *places = tree->places.items;
    for (size_t i = 0; i < tree->places.count; i++)
        if (places[i].object == object)
            return jib_line_at(tree->text, tree->text + places[i].offset);
    return 0;
}
