/* What the Play page's files share. */
#pragma once

#include "app/play/area.h"
#include "app/play/duel-room.h"
#include "app/play/field-view.h"
#include "app/play/lobby.h"
#include "app/play/page.h"
#include "app/play/practice-bar.h"
#include "app/play/result-card.h"

struct _MinoPlayPage
{
  AdwBin parent;
  GtkStack *stack;
  MinoLobby *lobby;
  MinoDuelRoom *room;
  MinoOpeners *openers;
  MinoFieldView *field;
  MinoPlayArea *area;
  MinoResultCard *card;
  MinoPracticeBar *bar;

  GSettings *settings;
  MinoDocument *document; /* weak */
  MinoArchive *archive;
  MinoJobQueue *dealing;
  MinoSet *set;          /* NULL in the set-up */
  MinoOpenerPath shapes; /* that were chosen for this set's trainer */
  MinoBook *shapes_book; /* NULL if none were */
};

void mino_play_page_show_round (MinoPlayPage *self, const MinoSetup *setup, int64_t seed);
void mino_play_page_set_paused (MinoPlayPage *self, gboolean paused);

void mino_add_practice_actions (GActionMap *map, MinoPlayPage *self);
void mino_add_duel_actions (GActionMap *map, MinoPlayPage *self);
/* What "continue" and "pause" do in a room. */
void mino_play_page_continue_duel (MinoPlayPage *self);
void mino_play_page_pause_duel (MinoPlayPage *self);
