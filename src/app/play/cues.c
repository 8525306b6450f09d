#include "app/play/cues.h"

#include "draw/playfield.h"

enum
{
  MOST_COMBO_SEMITONES = 12,
  DANGER_REST_FRAMES = 3 * MINO_FRAMES_A_SECOND
};

static void
hear_lock (const MinoEar *ear, const MinoGame *game, int32_t b2b_before)
{
  const MinoOutcome *outcome = &game->last_lock.outcome;
  MinoClear clear = outcome->clear;

  ear->play (outcome->entering > 0 ? MINO_SOUND_GARBAGE : MINO_SOUND_LOCK, 0, ear->data);
  if (clear.lines == 0)
    return;
  ear->play (clear.perfect                     ? MINO_SOUND_PERFECT
             : clear.spin                      ? MINO_SOUND_SPIN
             : clear.lines == MINO_PIECE_CELLS ? MINO_SOUND_QUAD
                                               : MINO_SOUND_CLEAR,
             MIN (game->position.combo - 1, MOST_COMBO_SEMITONES), ear->data);
  if (b2b_before > 0 && game->position.b2b > b2b_before)
    ear->play (MINO_SOUND_BACK_TO_BACK, 0, ear->data);
  if (outcome->attack > outcome->cancelled && ear->has_opponent)
    ear->play (MINO_SOUND_ATTACK, 0, ear->data);
}

static void
hear_move (const MinoEar *ear, const MinoGame *before, const MinoGame *game)
{
  MinoPose from = before->falling.pose, to = game->falling.pose;

  if (game->totals.holds != before->totals.holds)
    ear->play (MINO_SOUND_HOLD, 0, ear->data);
  else if (game->risen > before->risen)
    ear->play (MINO_SOUND_GARBAGE, 0, ear->data);
  else if (mino_game_has_piece (before) && (to.rotation != from.rotation || to.x != from.x))
    ear->play (to.rotation != from.rotation ? MINO_SOUND_TURN : MINO_SOUND_MOVE, 0, ear->data);
}

void
mino_ear_hear (MinoEar *ear, const MinoGame *before, const MinoGame *game)
{
  gboolean locked = game->totals.pieces != before->totals.pieces;

  if (locked && ear->hears_locks)
    hear_lock (ear, game, before->position.b2b);
  if (!locked && ear->is_own)
    hear_move (ear, before, game);
  if (ear->is_own && mino_game_in_danger (game))
    {
      if (game->frame >= ear->quiet_until)
        ear->play (MINO_SOUND_DANGER, 0, ear->data);
      ear->quiet_until = game->frame + DANGER_REST_FRAMES;
    }
}
