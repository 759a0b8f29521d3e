#include "prompt.h"

#include <histedit.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { HISTORY_LINES = 500, LABEL_BYTES = 128 };

static struct {
    EditLine *editor; /* NULL off a terminal */
    History *history;
    char label[LABEL_BYTES];
    WordSource *add_words;
    void *context;
    char *line;
    size_t capacity;
} prompt;

static volatile sig_atomic_t first_signal;
static volatile sig_atomic_t reading;

/* A signal that comes just before a read would not end it, so an alarm follows it up. */
static void note_signal(int number)
{
    if (first_signal == 0) {
        first_signal = number;
    }
    if (reading) {
        alarm(1);
    }
}

void catch_signals(void)
{
    static const int numbers[] = {SIGINT, SIGHUP, SIGTERM, SIGQUIT, SIGPIPE, SIGALRM};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction old;
        sigaction(numbers[i], NULL, &old);
        if (numbers[i] != SIGHUP || old.sa_handler != SIG_IGN) { /* nohup */
            sigaction(numbers[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
        }
    }
}

int caught_signal(void)
{
    return first_signal;
}

static const char *current_label(EditLine *editor)
{
    (void)editor;
    return prompt.label;
}

static unsigned char complete_word(EditLine *editor, const char *typed)
{
    Words words = {0};
    prompt.add_words(prompt.context, &words);
    size_t shared = words_keep_completions(&words, typed);
    unsigned char outcome = CC_ERROR;
    if (shared > strlen(typed)) {
        words.items[0].text[shared] = '\0';
        el_insertstr(editor, words.items[0].text + strlen(typed));
        outcome = CC_REFRESH;
    } else if (words.count > 1) {
        putchar('\n');
        words_print(&words);
        outcome = CC_REDISPLAY;
    }
    fourfold_buffer_free(&words.store);
    return outcome;
}

static unsigned char complete(EditLine *editor, int key)
{
    const LineInfo *line = el_line(editor);
    char typed[FOURFOLD_MAX_MOVE_TEXT];
    snprintf(typed, sizeof typed, "%.*s", (int)(line->cursor - line->buffer), line->buffer);
    const char *word = typed + strspn(typed, " ");
    if (strncmp(word, "save ", 5) == 0 || strncmp(word, "load ", 5) == 0) {
        return _el_fn_complete(editor, key);
    }
    return complete_word(editor, strncmp(word, "claim ", 6) == 0 ? word + 6 : word);
}

void prompt_open(WordSource *add_words, void *context)
{
    prompt.add_words = add_words;
    prompt.context = context;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return;
    }
    /* Fairy pieces have Greek letters, which are always UTF-8 here. */
    setlocale(LC_CTYPE, "C.UTF-8");
    prompt.history = history_init();
    prompt.editor = prompt.history != NULL ? el_init("fourfold", stdin, stdout, stderr) : NULL;
    if (prompt.editor != NULL) {
        history(prompt.history, &(HistEvent){0}, H_SETSIZE, HISTORY_LINES);
        el_set(prompt.editor, EL_HIST, history, prompt.history);
        el_set(prompt.editor, EL_EDITOR, "emacs");
        el_set(prompt.editor, EL_SIGNAL, 1);
        el_set(prompt.editor, EL_PROMPT, current_label);
        el_set(prompt.editor, EL_ADDFN, "complete-move", "Complete a legal move", complete);
        el_set(prompt.editor, EL_BIND, "^I", "complete-move", NULL);
        el_source(prompt.editor, NULL);
    }
}

void prompt_close(void)
{
    if (prompt.editor != NULL) {
        el_end(prompt.editor);
    }
    if (prompt.history != NULL) {
        history_end(prompt.history);
    }
    free(prompt.line);
}

bool prompt_is_interactive(void)
{
    return prompt.editor != NULL;
}

static bool read_edited_line(void)
{
    int count = 0;
    const char *line = el_gets(prompt.editor, &count);
    if (line == NULL || count <= 0) {
        putchar('\n');
        return false;
    }
    if (count > 1) {
        history(prompt.history, &(HistEvent){0}, H_ENTER, line);
    }
    free(prompt.line);
    prompt.line = strdup(line);
    return prompt.line != NULL;
}

char *prompt_read(const char *label)
{
    static const char space[] = " \t\r\n";
    snprintf(prompt.label, sizeof prompt.label, "%s", label);
    fflush(stdout);
    reading = true;
    bool got = first_signal == 0 &&
               (prompt.editor != NULL ? read_edited_line()
                                      : getline(&prompt.line, &prompt.capacity, stdin) >= 0);
    reading = false;
    alarm(0);
    if (!got || first_signal != 0) {
        return NULL;
    }
    char *line = prompt.line + (strncmp(prompt.line, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    line += strspn(line, space);
    for (size_t end = strlen(line); end > 0 && strchr(space, line[end - 1]) != NULL; end--) {
        line[end - 1] = '\0';
    }
    return line;
}

bool prompt_confirm(const char *question, bool usual)
{
    char label[LABEL_BYTES];
    snprintf(label, sizeof label, "%s %s ", question, usual ? "[Y/n]" : "[y/N]");
    const char *answer = prompt_is_interactive() ? prompt_read(label) : NULL;
    if (answer == NULL || *answer == '\0' || strchr("yYnN", *answer) == NULL) {
        return usual;
    }
    return *answer == 'y' || *answer == 'Y';
}
