/* Prints the parameter table for table.py: a line for each key, with tabs between its cells. */
#include <jib/rig.h>
#include <stdio.h>

int main(void) {
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const jib_param *row = jib_param_at(i);
        printf("%s\t%d\t%d\t%s\t%s\t%s", row->key, (int)row->type, row->default_value.x == JIB_OFF,
               jib_unit_name(row->unit), row->help, row->rule);
        for (const char *const *choice = row->choices; choice && *choice; choice++)
            printf("\t%s", *choice);
        printf("\n");
    }
    return 0;
}
