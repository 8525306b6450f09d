/* The modes that the lobby offers. */
#pragma once

#include "app/play/setup.h"

typedef enum
{
  MINO_OFFERS_SOLO,
  MINO_OFFERS_VERSUS,
  MINO_OFFERS_TRAINING,
  MINO_OFFER_GROUPS
} MinoOfferGroup;

typedef struct
{
  const char *id;
  MinoOfferGroup group;
  MinoMode mode;
  MinoDrillKind drill;       /* if the mode is a drill */
  const char *title, *blurb; /* not yet translated */
  /* Eight rows from the top, with a slash between two. A small letter is a faint cell. */
  const char *picture;
} MinoOffer;

/* Ended by one without an id. */
const MinoOffer *mino_offers (void);
const MinoOffer *mino_offer_chosen (GSettings *settings);
void mino_offer_choose (const MinoOffer *offer, GSettings *settings);
