#include "app/analyse/stroke.h"

static void
mark (MinoStroke *stroke, MinoStudio *studio, MinoPoint cell)
{
  MinoHistory *history = mino_document_history (studio->document);

  mino_history_begin (history, stroke);

  uint16_t *row = &mino_history_change_page (history)->marks[cell.y];

  *row = stroke->removing ? *row & ~(1 << cell.x) : *row | 1 << cell.x;
  mino_document_changed (studio->document);
}

static void
apply (MinoStroke *stroke, MinoStudio *studio, MinoPoint cell)
{
  MinoPosition position = mino_document_node (studio->document)->page.position;

  stroke->last = cell;
  if (stroke->tool == MINO_TOOL_MARK)
    {
      mark (stroke, studio, cell);
      return;
    }
  if (stroke->tool == MINO_TOOL_ROW)
    mino_paint_row (&position.board, cell);
  else if (stroke->tool == MINO_TOOL_SHAPE && !stroke->removing)
    mino_shape_brush_paint (&stroke->brush, &position.board, cell);
  else
    position.board.cells[cell.y][cell.x] = stroke->removing ? MINO_NONE : stroke->tool;
  mino_studio_edit (studio, &position, stroke);
}

void
mino_stroke_begin (MinoStroke *stroke, MinoStudio *studio, int tool, MinoPoint cell)
{
  const MinoPage *page = &mino_document_node (studio->document)->page;
  int colour = page->position.board.cells[cell.y][cell.x];

  mino_stroke_end (stroke, studio);
  stroke->active = TRUE;
  stroke->tool = tool;
  if (tool == MINO_TOOL_MARK)
    stroke->removing = page->marks[cell.y] >> cell.x & 1;
  else
    stroke->removing = tool == MINO_TOOL_SHAPE ? colour != MINO_NONE : colour == tool;
  apply (stroke, studio, cell);
}

void
mino_stroke_extend (MinoStroke *stroke, MinoStudio *studio, MinoPoint cell)
{
  MinoPoint from = stroke->last;
  int dx = cell.x - from.x, dy = cell.y - from.y;
  int steps = MAX (ABS (dx), ABS (dy));

  for (int i = 1; i <= steps && stroke->active; i++)
    apply (stroke, studio, (MinoPoint){ from.x + dx * i / steps, from.y + dy * i / steps });
}

void
mino_stroke_end (MinoStroke *stroke, MinoStudio *studio)
{
  stroke->active = FALSE;
  mino_shape_brush_lift (&stroke->brush);
  mino_history_seal (mino_document_history (studio->document));
}
