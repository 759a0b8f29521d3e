/* The Arrow type of each kind of column. */
#include "arrow.h"

#include <stdlib.h>
#include <string.h>

Field column_field(const fourfold_columns *columns, size_t index)
{
    static const Field integer = {"item", .layout = INTEGERS};
    static const Field text = {"item", .layout = TEXTS};
    static const Field tag_parts[] = {{"key", TEXTS, .never_null = true},
                                      {"value", .layout = TEXTS}};
    static const Field tag = {"entries", STRUCTS, tag_parts, 2, .never_null = true};
    static const Field problem_parts[] = {{"code", .layout = TEXTS},
                                          {"line", .layout = INTEGERS},
                                          {"column", .layout = INTEGERS},
                                          {"message", .layout = TEXTS}};
    static const Field problem = {"item", STRUCTS, problem_parts, .child_count = 4};
    static const Field fields[] = {
        [FOURFOLD_TYPE_BOOLEAN] = {.layout = BOOLEANS},
        [FOURFOLD_TYPE_INTEGER] = {.layout = INTEGERS},
        [FOURFOLD_TYPE_TEXT] = {.layout = TEXTS},
        [FOURFOLD_TYPE_INTEGER_LIST] = {.layout = LISTS, &integer, 1},
        [FOURFOLD_TYPE_TEXT_LIST] = {.layout = LISTS, &text, 1},
        [FOURFOLD_TYPE_TAGS] = {.layout = MAPS, &tag, 1},
        [FOURFOLD_TYPE_PROBLEMS] = {.layout = LISTS, &problem, 1},
        [FOURFOLD_TYPE_NESTED] = {.layout = JSON_TEXTS},
        [FOURFOLD_TYPE_DATE] = {.layout = DATES},
    };
    Field field = fields[fourfold_columns_type(columns, index)];
    field.name = fourfold_columns_name(columns, index);
    return field;
}

static void release(struct ArrowSchema *schema)
{
    for (int64_t i = 0; i < schema->n_children; i++) {
        schema_free(schema->children[i]);
    }
    free((void *)schema->children);
    free(schema->private_data);
    schema->release = NULL;
}

void schema_free(struct ArrowSchema *schema)
{
    if (schema && schema->release) {
        schema->release(schema);
    }
    free(schema);
}

/* A field without `children` of its own has the columns as its children. */
static struct ArrowSchema *describe(Field field, const fourfold_columns *columns)
{
    enum { NULLABLE = 2 };
    static const char *const formats[] = {
        [BOOLEANS] = "b", [INTEGERS] = "l", [TEXTS] = "u",    [JSON_TEXTS] = "u",
        [LISTS] = "+l",   [MAPS] = "+m",    [STRUCTS] = "+s", [DATES] = "tdD"};
    struct ArrowSchema *schema = malloc(sizeof *schema);
    if (!schema) {
        return NULL;
    }
    char *name = strdup(field.name);
    *schema = (struct ArrowSchema){.format = formats[field.layout],
                                   .name = name,
                                   .flags = field.never_null ? 0 : NULLABLE,
                                   .children = (struct ArrowSchema **)calloc(
                                       field.child_count + 1, sizeof(struct ArrowSchema *)),
                                   .release = release,
                                   .private_data = name};
    bool whole = name && schema->children;
    for (size_t i = 0; whole && i < field.child_count; i++) {
        Field child = field.children ? field.children[i] : column_field(columns, i);
        schema->children[schema->n_children++] = describe(child, columns);
        whole = schema->children[i] != NULL;
    }
    if (!whole) {
        schema_free(schema);
        return NULL;
    }
    return schema;
}

struct ArrowSchema *schema_new(const fourfold_columns *columns)
{
    return describe((Field){"", STRUCTS, .child_count = fourfold_columns_count(columns)}, columns);
}
