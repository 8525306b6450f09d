#include "app/play/catalogue.h"

#include <glib/gi18n.h>

static const MinoOffer OFFERS[] = {
  { "sprint", MINO_OFFERS_SOLO, MINO_MODE_SPRINT, 0, N_ ("Sprint"),
    N_ ("20, 40 or 100 lines, against the clock"),
    ".........I/.........I/.........I/.........I/OOLLLJJJT./OOLSSZZTT./JJSSOOZZT./JIIIIOOLL." },
  { "blitz", MINO_OFFERS_SOLO, MINO_MODE_BLITZ, 0, N_ ("Blitz"),
    N_ ("The most points in two minutes"),
    "....T...../...TTT..../........../........../LL.......I/LtttSSZZOI/LJtSSJJZZI/JJJ.LLLOOI" },
  { "marathon", MINO_OFFERS_SOLO, MINO_MODE_MARATHON, 0, N_ ("Marathon"),
    N_ ("150 lines, ever faster"),
    "...zz...../....zz..../...ZZ...../....ZZ..../J........./JJJ...LLO./SSTTT.LOO./ISSTJJLZZ." },
  { "cheese", MINO_OFFERS_SOLO, MINO_MODE_DRILL, MINO_DRILL_CHEESE, N_ ("Cheese Race"),
    N_ ("Messy rows that keep coming"),
    "..L......./..LLL...../GG.GGGGGGG/GGGGGGG.GG/GGGG.GGGGG/.GGGGGGGGG/ggggg.gggg/gggggggg.g" },
  { "dig", MINO_OFFERS_SOLO, MINO_MODE_DRILL, MINO_DRILL_DIG, N_ ("Dig Race"),
    N_ ("Down to the floor"),
    "......JJ../......J.../......J.../........../........../GGGGGG.GGG/GG.GGGGGGG/GGGGGGGG.G" },
  { "survival", MINO_OFFERS_SOLO, MINO_MODE_DRILL, MINO_DRILL_SURVIVAL, N_ ("Survival"),
    N_ ("Garbage rises by the clock"),
    "OO..TTT.SS/OOZZ.T.SSI/GGGG.GGGGG/G.GGGGGGGG/GGGGGG.GGG/GGG.GGGGGG/GGGGGGGG.G/gg.ggggggg" },
  { "versus", MINO_OFFERS_VERSUS, MINO_MODE_VERSUS, 0, N_ ("Versus CPU"),
    N_ ("From rookie to the engine"),
    "......ZZ../.......ZZ./.T....LLOO/TTT...LJOO/......GG.G/J..S..GG.G/JOOS..GG.G/JOOL..G.GG" },
  { "online", MINO_OFFERS_VERSUS, MINO_MODE_ONLINE, 0, N_ ("Network Duel"),
    N_ ("Host a room, or join a friend’s"),
    "........../...I....../...I.i.i../...I....../...I....T./SS....LTTT/JSS...GG.G/JJJ...GG.G" },
  { "two-players", MINO_OFFERS_VERSUS, MINO_MODE_TWO_PLAYERS, 0, N_ ("Two Players"),
    N_ ("Side by side"),
    ".OO....OO./.OO....OO./........../........../L........J/L..S..Z..J/LLSS..ZZJJ/IISI..IZII" },
  { "watch", MINO_OFFERS_VERSUS, MINO_MODE_WATCH, 0, N_ ("Watch CPUs"), N_ ("One against another"),
    ".SS...ZZ../SS.....ZZ./........../........../.ss...zz../ssLJ..LzzJ/GG.G..G.GG/GG.G..G.GG" },
  { "opener", MINO_OFFERS_TRAINING, MINO_MODE_DRILL, MINO_DRILL_OPENER, N_ ("Opener Trainer"),
    N_ ("Build it until you know it"),
    "........../........../........../........../....jjj.../L..zz.js../L...zzssoo/LL.IIIIsoo" },
  { "perfect-clear", MINO_OFFERS_TRAINING, MINO_MODE_DRILL, MINO_DRILL_PERFECT,
    N_ ("Perfect-Clear Trainer"), N_ ("Finish one with six pieces to go"),
    "........../........../........../........../LLLiiiiJJJ/LOOzzllOOJ/JOOjzzlOOL/JJJjjjlLLL" },
  { "four-wide", MINO_OFFERS_TRAINING, MINO_MODE_DRILL, MINO_DRILL_FOUR_WIDE, N_ ("Four-Wide"),
    N_ ("The longest combo"),
    "GGG....GGG/GGG.SS.GGG/GGGSS..GGG/GGG....GGG/GGG....GGG/GGG....GGG/GGG....GGG/GGGGGG.GGG" },
  { "practice", MINO_OFFERS_TRAINING, MINO_MODE_PRACTICE, 0, N_ ("Practice"),
    N_ ("From the analysed position, with hints"),
    "....T...../...TTT..../........../........../........../GGGG....../GGGtttGGGG/GGGGtGGGGG" },
  { "free", MINO_OFFERS_TRAINING, MINO_MODE_FREE, 0, N_ ("Free Play"),
    N_ ("Paint cells, choose pieces, undo and redo"),
    "........../.TT...TT../TTTT.TTTT./TTTTTTTTT./.TTTTTTT../..TTTTT.../...TTT..../....T....." },
  { NULL },
};

const MinoOffer *
mino_offers (void)
{
  return OFFERS;
}

const MinoOffer *
mino_offer_chosen (GSettings *settings)
{
  MinoMode mode = g_settings_get_enum (settings, "mode");
  MinoDrillKind drill = g_settings_get_enum (settings, "drill");

  for (const MinoOffer *offer = OFFERS; offer->id; offer++)
    if (offer->mode == mode && (mode != MINO_MODE_DRILL || offer->drill == drill))
      return offer;
  g_return_val_if_reached (OFFERS);
}

void
mino_offer_choose (const MinoOffer *offer, GSettings *settings)
{
  if (offer->mode == MINO_MODE_DRILL)
    g_settings_set_enum (settings, "drill", offer->drill);
  g_settings_set_enum (settings, "mode", offer->mode);
}
