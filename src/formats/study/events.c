#include "formats/study/events.h"

#include <math.h>

/* By MinoButton: a capital is a press, and a small letter a release. */
static const char BUTTON_LETTERS[MINO_BUTTONS + 1] = "LRDVZCXH";
/* From MINO_EVENT_IDLE on. */
static const char KIND_LETTERS[] = "igtkpqsfjum";

static const struct
{
  int value; /* 0 for a kind that has no number */
  int id;    /* 0 for any */
} MOST[MINO_EVENT_METER + 1] = {
  [MINO_EVENT_GARBAGE] = { MINO_MAX_ATTACK_LINES },
  [MINO_EVENT_THREAT] = { MINO_MAX_ATTACK_LINES },
  [MINO_EVENT_PAINT] = { MINO_WIDTH * MINO_HEIGHT - 1, MINO_GREY },
  [MINO_EVENT_DEAL] = { MINO_DEAL_QUEUE + MINO_MAX_QUEUE - 1, MINO_PIECE_KINDS },
  [MINO_EVENT_SHIFT] = { MINO_BUTTON_RIGHT, MINO_WIDTH },
  [MINO_EVENT_FALL] = { MINO_HEIGHT },
  [MINO_EVENT_JUMP] = { 15, 31 },
  [MINO_EVENT_RISE] = { MINO_HEIGHT, (1 << MINO_WIDTH) - 1 },
  [MINO_EVENT_METER] = { MINO_MAX_ATTACK_LINES },
};

static gboolean
has_lines (MinoEvent event)
{
  return event.kind == MINO_EVENT_GARBAGE || event.kind == MINO_EVENT_THREAT;
}

static int
most_value (MinoEvent event)
{
  return MOST[event.kind].value;
}

static int
most_id (MinoEvent event)
{
  return MOST[event.kind].id > 0 ? MOST[event.kind].id : UINT16_MAX;
}

static void
write_event (GString *text, MinoEvent event, int tenths)
{
  char decimal[G_ASCII_DTOSTR_BUF_SIZE];

  if (event.kind >= MINO_EVENT_IDLE)
    g_string_append_c (text, KIND_LETTERS[event.kind - MINO_EVENT_IDLE]);
  else
    g_string_append_c (text, event.kind == MINO_EVENT_RELEASE
                                 ? g_ascii_tolower (BUTTON_LETTERS[event.value])
                                 : BUTTON_LETTERS[event.value]);
  if (event.kind == MINO_EVENT_CARRY)
    g_string_append_c (text, '^');
  if (most_value (event) > 0)
    g_string_append_printf (text, "%d", event.value);
  if (event.id > 0)
    g_string_append_printf (text, "#%d", event.id);
  if (event.hole > 0)
    g_string_append_printf (text, "/%d", event.hole - 1);
  if (event.subframe != tenths / (double)MINO_SUBFRAMES)
    g_string_append_printf (text, "@%s", g_ascii_dtostr (decimal, sizeof decimal, event.subframe));
}

char *
mino_events_to_text (const GArray *events)
{
  GString *text = g_string_new (NULL);
  int last = 0;

  for (guint i = 0; i < events->len; i++)
    {
      MinoEvent event = g_array_index (events, MinoEvent, i);
      int tenths = MIN (lround (event.subframe * MINO_SUBFRAMES), MINO_SUBFRAMES - 1);
      /* A file's exact part of a frame may lie before the last event, and a wait cannot. */
      int time = MAX (event.frame * MINO_SUBFRAMES + tenths, last);

      g_string_append_printf (text, i > 0 ? " %d" : "%d", time - last);
      write_event (text, event, time % MINO_SUBFRAMES);
      last = time;
    }
  return g_string_free (text, FALSE);
}

static gboolean
take (const char **text, char mark)
{
  return **text == mark && ++*text;
}

/* -1 if there is none, or it is too large. */
static gint64
take_number (const char **text, guint64 most)
{
  guint64 number =
      g_ascii_isdigit (**text) ? g_ascii_strtoull (*text, (char **)text, 10) : G_MAXUINT64;

  return number <= most ? (gint64)number : -1;
}

static gboolean
read_event (const char **text, MinoEvent *event)
{
  char letter = *(*text)++;
  const char *button = letter ? strchr (BUTTON_LETTERS, g_ascii_toupper (letter)) : NULL;
  const char *kind = letter ? strchr (KIND_LETTERS, letter) : NULL;

  if (!button && !kind)
    return FALSE;
  event->kind = kind                       ? MINO_EVENT_IDLE + (kind - KIND_LETTERS)
                : g_ascii_islower (letter) ? MINO_EVENT_RELEASE
                : take (text, '^')         ? MINO_EVENT_CARRY
                                           : MINO_EVENT_PRESS;

  gint64 value = button                    ? button - BUTTON_LETTERS
                 : most_value (*event) > 0 ? take_number (text, most_value (*event))
                                           : 0;
  gint64 id = take (text, '#') ? take_number (text, most_id (*event)) : 0;
  gboolean has_hole = take (text, '/');
  gint64 hole = has_hole ? take_number (text, MINO_WIDTH - 1) : 0;

  if (take (text, '@'))
    event->subframe = g_ascii_strtod (*text, (char **)text);
  event->value = value;
  event->id = id;
  event->hole = hole + has_hole;
  return value >= has_lines (*event) && id >= 0 && hole >= 0 && event->subframe >= 0 &&
         event->subframe <= 1;
}

gboolean
mino_events_parse (const char *text, int32_t frames, GArray *events)
{
  for (gint64 time = 0; text && *text; text += strspn (text, " "))
    {
      gint64 wait = take_number (&text, G_MAXINT32);

      time += wait;

      MinoEvent event = { time / MINO_SUBFRAMES, time % MINO_SUBFRAMES / (double)MINO_SUBFRAMES };

      if (wait < 0 || event.frame > frames || !read_event (&text, &event))
        return FALSE;
      g_array_append_val (events, event);
    }
  return text != NULL;
}
