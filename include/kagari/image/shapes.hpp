#pragma once

#include "kagari/image/image.hpp"

/// Shapes that overwrite an image's pixels, alpha included. They include their ends and corners, and take
/// time in proportion to the part that lies inside the image.
namespace kagari {

struct Pixel {
  int x = 0;
  int y = 0;
};

void fill(Image& image, Color color);
void draw_line(Image& image, Pixel from, Pixel to, Color color);
/// A side that overhangs the image is drawn along its border.
void draw_box(Image& image, Pixel corner, Pixel opposite, Color color);
void fill_box(Image& image, Pixel corner, Pixel opposite, Color color);
void draw_triangle(Image& image, Pixel a, Pixel b, Pixel c, Color color);
void fill_triangle(Image& image, Pixel a, Pixel b, Pixel c, Color color);
/// The diameter is rounded down. An even one is centred on the top-left corner of the pixel `center`.
void draw_circle(Image& image, Pixel center, float radius, Color color);
void fill_circle(Image& image, Pixel center, float radius, Color color);

}  // namespace kagari
