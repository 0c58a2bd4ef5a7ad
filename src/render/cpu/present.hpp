#pragma once

#include <array>
#include <vector>

#include "kagari/render/device.hpp"

namespace kagari::cpu {

/// Stretches a frame over a window's own pixels. Only the pixel where two of the frame's meet is a blend.
class Presenter {
 public:
  void present(const Image& frame, Surface surface);

 private:
  /// One pixel of the window: a pixel of the frame, and the 256ths of it that the next replaces.
  struct Tap {
    int first;
    unsigned share;
  };
  struct StretchedRow {
    int y = -1;
    std::vector<Color> pixels;
  };

  static Tap tap(int i, int from, int to);
  const Color* stretched_row(const Image& frame, int y);
  const Color* row_at(const Image& frame, Tap down);

  std::vector<Tap> across_;
  std::array<StretchedRow, 2> rows_;  ///< An even one and an odd one.
  std::vector<Color> blend_;
};

}  // namespace kagari::cpu
