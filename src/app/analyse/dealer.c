#include "app/analyse/dealer.h"

MinoDealer
mino_dealer_from_settings (GSettings *settings)
{
  int length = MAX (g_settings_get_int (settings, "depth"), MINO_PIECE_KINDS);

  return (MinoDealer){ g_settings_get_int (settings, "seed"),
                       g_settings_get_boolean (settings, "endless-queue") ? length : 0 };
}

MinoRandom
mino_dealer_random (const MinoDealer *dealer, int occasion)
{
  /* The bag's generator starts alike from neighbouring seeds, so they are mixed first. */
  g_autoptr (GRand) mixer = g_rand_new_with_seed_array ((guint32[]){ dealer->seed, occasion }, 2);

  return mino_random_new (g_rand_int (mixer));
}

/* Each piece is drawn by its place in the whole sequence, so every variation gets the same. */
void
mino_dealer_top_up (const MinoDealer *dealer, MinoPosition *position, int length)
{
  while (position->queue_length < MIN (length, MINO_MAX_QUEUE))
    {
      int dealt = position->pieces + (position->hold != MINO_NONE) +
                  (position->active != MINO_NONE) + position->queue_length;
      MinoRandom random = mino_dealer_random (dealer, dealt);

      mino_position_top_up (position, position->queue_length + 1, &random);
    }
}

void
mino_dealer_play (const MinoDealer *dealer, MinoPosition *position, MinoPlacement placement)
{
  MinoRandom holes = mino_dealer_random (dealer, -1 - position->pieces);

  mino_position_play (position, placement, &holes);
  mino_dealer_top_up (dealer, position, dealer->endless_length);
}
