/* One line of a log, and what kind of line it is. */
#pragma once

#include "terminal/clues/nb-clue-list.h"
#include "terminal/clues/nb-header.h"

typedef enum {
    NB_LINE_BLANK,
    NB_LINE_CLUES,
    NB_LINE_GUESS,
    NB_LINE_ANSWER,
    NB_LINE_REFUSAL, /* the game's message about what was typed before it */
    NB_LINE_TEXT,
    NB_LINE_BROKEN,
} NbLineKind;

typedef struct {
    const char *text;
    gboolean has_digit;
    NbLineKind kind;
    NbLead lead;
    GArray *tokens;
    NbClueLine parts;
    GError *fault; /* of a broken line */
} NbLogLine;

NbLogLine nb_log_line_read(const char *text, const NbHeader *header, const NbClueList *list);
void nb_log_line_clear(NbLogLine *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NbLogLine, nb_log_line_clear)

gboolean nb_log_line_mentions(const NbLogLine *self, NbTopic topic);

/* An answer that could as well be a title or a rule: "Three strikes", "Get 3 strikes to win". */
gboolean nb_log_line_could_be_title(const NbLogLine *self);
