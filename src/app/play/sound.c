#include "app/play/sound.h"

#include "app/input/sdl.h"

#include <math.h>

enum
{
  RATE = 44100,
  BUFFER_SAMPLES = 256,
  VOICES = 12,
  MOST_NOTES = 4
};

/* A few plucked notes, one after another. */
typedef struct
{
  double hertz[MOST_NOTES];
  double note_seconds;
  double loudness;
  double glide; /* the pitch's factor by the end of a note */
  double edge;  /* how much of the third harmonic */
} Tune;

static const Tune TUNES[MINO_SOUNDS] = {
  [MINO_SOUND_MOVE] = { { 880 }, 0.018, 0.12, 1, 0 },
  [MINO_SOUND_TURN] = { { 620 }, 0.035, 0.18, 1.35, 0.1 },
  [MINO_SOUND_HOLD] = { { 440, 587 }, 0.04, 0.25, 1, 0.1 },
  [MINO_SOUND_LOCK] = { { 170 }, 0.08, 0.6, 0.45, 0.25 },
  [MINO_SOUND_CLEAR] = { { 523, 659 }, 0.07, 0.4, 1, 0.15 },
  [MINO_SOUND_QUAD] = { { 523, 659, 784, 1047 }, 0.06, 0.45, 1, 0.3 },
  [MINO_SOUND_SPIN] = { { 587, 880, 1175 }, 0.07, 0.45, 1.06, 0.35 },
  [MINO_SOUND_BACK_TO_BACK] = { { 1568, 2093 }, 0.13, 0.15, 1, 0 },
  [MINO_SOUND_PERFECT] = { { 784, 1047, 1319, 1568 }, 0.14, 0.5, 1, 0.2 },
  [MINO_SOUND_ATTACK] = { { 220 }, 0.22, 0.25, 3, 0.4 },
  [MINO_SOUND_GARBAGE] = { { 110, 98 }, 0.09, 0.6, 0.8, 0.6 },
  [MINO_SOUND_DANGER] = { { 740, 523, 740, 523 }, 0.09, 0.3, 1, 0.5 },
  [MINO_SOUND_COUNT] = { { 440 }, 0.14, 0.4, 1, 0.1 },
  [MINO_SOUND_GO] = { { 880 }, 0.35, 0.45, 1, 0.15 },
  [MINO_SOUND_WIN] = { { 523, 659, 784, 1047 }, 0.16, 0.45, 1, 0.2 },
  [MINO_SOUND_LOSE] = { { 392, 330, 262, 196 }, 0.16, 0.45, 0.97, 0.3 },
};

typedef struct
{
  const Tune *tune; /* NULL if it is silent */
  double volume, pitch, phase;
  int sample;
} Voice;

static SDL_AudioDeviceID device; /* 0 until it is open */
static Voice voices[VOICES];     /* under the device's lock */

static double
next_sample (Voice *voice)
{
  const Tune *tune = voice->tune;
  double place = voice->sample++ / (tune->note_seconds * RATE);
  int note = place;
  double along = place - note;

  if (note >= MOST_NOTES || tune->hertz[note] == 0)
    {
      voice->tune = NULL;
      return 0;
    }
  voice->phase +=
      2 * G_PI * tune->hertz[note] * voice->pitch * (1 + (tune->glide - 1) * along) / RATE;
  return voice->volume * tune->loudness * MIN (along * 25, 1) * (1 - along) * (1 - along) *
         (sin (voice->phase) + tune->edge * sin (3 * voice->phase));
}

static void
mix (void *unused, Uint8 *bytes, int length)
{
  for (Sint16 *out = (Sint16 *)bytes; (Uint8 *)out < bytes + length; out++)
    {
      double sum = 0;

      for (int i = 0; i < VOICES; i++)
        sum += voices[i].tune ? next_sample (&voices[i]) : 0;
      *out = tanh (sum) * INT16_MAX;
    }
}

static void
open_device (gpointer unused)
{
  const SDL_AudioSpec wanted = {
    .freq = RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = BUFFER_SAMPLES, .callback = mix
  };

  device = SDL_OpenAudioDevice (NULL, 0, &wanted, NULL, 0);
  if (device)
    SDL_PauseAudioDevice (device, 0);
}

/* Each of the two steps talks to the sound server, so the window gets a turn between them. */
static void
find_driver (gpointer unused)
{
  if (mino_sdl_start (SDL_INIT_AUDIO))
    g_idle_add_once (open_device, NULL);
}

void
mino_sound_start (void)
{
  static gboolean started;

  if (!started)
    g_idle_add_once (find_driver, NULL);
  started = TRUE;
}

void
mino_sound_play (MinoSound sound, double volume, int semitones)
{
  static int next;

  if (!device || volume <= 0)
    return;
  SDL_LockAudioDevice (device);
  voices[next] = (Voice){ &TUNES[sound], volume * volume, exp2 (semitones / 12.0) };
  next = (next + 1) % VOICES;
  SDL_UnlockAudioDevice (device);
}
