#pragma once

#include <map>
#include <tuple>

#include "kagari/hlsl/effect.hpp"
#include "kagari/image/image.hpp"
#include "render/gl/context.hpp"

namespace kagari::gl {

/// Binds a Pixmap's texture to the active unit. Its pixels are uploaded first, if they have changed.
void bind_texture(Pixmap& pixmap);

/// A Pixmap's texture, to be drawn all over. The pixels stay in it until something else needs them.
GLuint texture_to_overwrite(Pixmap& pixmap);

/// The sampler objects made so far.
class Samplers {
 public:
  GLuint find(const hlsl::Sampler& sampler, Filters destination);

 private:
  std::map<std::tuple<hlsl::Address, hlsl::Address, Filter, Filter>, Object> made_;
};

}  // namespace kagari::gl
