/* Turns keys, gamepads and touches into the players' actions, through their bindings. A button is
 * down while anything that presses it is. */
#pragma once

#include "app/input/bindings.h"

typedef struct MinoSwitchboard MinoSwitchboard;

/* Of pause and restart it hears only a gamepad's presses, and MINO_NO_ACTION means that one was
 * unplugged. `when` is in monotonic time. */
typedef void MinoActionFunc (int player, MinoAction action, gboolean down, gint64 when,
                             gpointer data);

MinoSwitchboard *mino_switchboard_new (MinoActionFunc *act, gpointer data);
void mino_switchboard_free (MinoSwitchboard *self);
/* Whose bindings count: `count` players from `first` on. At first, only player 0's. */
void mino_switchboard_set_players (MinoSwitchboard *self, int first, int count);

/* For a press or a release. Returns whether it is of a game key. */
gboolean mino_switchboard_key (MinoSwitchboard *self, GdkEvent *event);
/* Whether the event's key is already down, so that the system repeats it. */
gboolean mino_switchboard_repeats (MinoSwitchboard *self, GdkEvent *event);
/* The first player's finger, on a button or in a swipe. */
void mino_switchboard_touch (MinoSwitchboard *self, MinoButton button, gboolean swiped,
                             gboolean down);
/* Call it at each frame. */
void mino_switchboard_poll (MinoSwitchboard *self);

void mino_switchboard_release_all (MinoSwitchboard *self);
/* For a new game: presses the moves and soft drops that are still held. */
void mino_switchboard_press_again (MinoSwitchboard *self);
