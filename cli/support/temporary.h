/* Files that vanish if a signal ends the program before they are given their names. */
#ifndef CLI_TEMPORARY_H
#define CLI_TEMPORARY_H

/* Makes a hidden file beside `path`. Returns its descriptor and sets `*name`, or returns -1. */
int temporary_create(const char *path, char **name);
/* To be called once the file is renamed or removed. Frees the name. */
void temporary_forget(char *name);

#endif
