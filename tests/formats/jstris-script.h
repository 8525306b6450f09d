/* Writes Jstris replays of our own. */
#pragma once

#include "support.h"

#include "game/timeline.h"
#include "study/study.h"

/* This seed deals T O J I L S Z, Z O L S I T J. */
#define TEST_SPRINT "'v':3.3,'softDropId':4,'seed':'mino1','m':2"

/* A script has a letter of "lrLRzcxV_.hgsbaA" for each of the codes 0 to 15, and after it the bits
 * of its fields. Each comes 100 ms after the last, but garbage at once; a comma waits 100 ms more.
 * `config` has ' for ". The game's times come last, so that it can give others. */
char *test_jstris_json (const char *config, const char *script);
/* It has to open. */
MinoStudy *test_jstris_open (const char *config, const char *script);
/* Plays the first game to its end. */
MinoGame test_jstris_end (const MinoStudy *study);
