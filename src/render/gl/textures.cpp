#include "render/gl/textures.hpp"

#include <algorithm>
#include <array>

#include "kagari/core/error.hpp"

namespace kagari::gl {
namespace {

// With these, a Color's bits are a texel's on a processor of either byte order.
constexpr GLenum pixel_order = GL_BGRA;
constexpr GLenum pixel_type = GL_UNSIGNED_INT_8_8_8_8_REV;

/// Row 0 is the top of the picture, so OpenGL's y points down just as ours does.
struct Texture final : Pixmap::Mirror {
  Object name{Object::Kind::texture};
  std::optional<std::uint64_t> revision;

  void read_back(Color* pixels, int stride) override {
    const Session session;
    glBindTexture(GL_TEXTURE_2D, name);
    glPixelStorei(GL_PACK_ROW_LENGTH, stride);
    glGetTexImage(GL_TEXTURE_2D, 0, pixel_order, pixel_type, pixels);
    check_errors("reading a picture back");
  }
};

Texture& texture_of(Pixmap& pixmap) {
  if (auto* existing = dynamic_cast<Texture*>(pixmap.mirror())) return *existing;
  const std::string size = std::to_string(pixmap.width()) + "x" + std::to_string(pixmap.height());
  GLint longest = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest);
  if (std::max(pixmap.width(), pixmap.height()) > longest) {
    throw Error("an image of " + size + " is too large for this OpenGL driver, which takes sides up to " +
                std::to_string(longest));
  }
  auto texture = std::make_unique<Texture>();
  glBindTexture(GL_TEXTURE_2D, texture->name);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixmap.width(), pixmap.height(), 0, pixel_order, pixel_type,
               nullptr);
  check_errors("making a texture of " + size);
  Texture& result = *texture;
  pixmap.set_mirror(std::move(texture));
  return result;
}

GLint code_of(Filter filter) { return filter == Filter::linear ? GL_LINEAR : GL_NEAREST; }

GLint code_of(hlsl::Address address) {
  constexpr std::array codes{GL_REPEAT, GL_MIRRORED_REPEAT, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_BORDER};
  return codes.at(static_cast<std::size_t>(address));
}

}  // namespace

void bind_texture(Pixmap& pixmap) {
  Texture& texture = texture_of(pixmap);
  glBindTexture(GL_TEXTURE_2D, texture.name);
  if (texture.revision == pixmap.revision()) return;
  glPixelStorei(GL_UNPACK_ROW_LENGTH, pixmap.stride());
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, pixmap.width(), pixmap.height(), pixel_order, pixel_type,
                  pixmap.pixels());
  texture.revision = pixmap.revision();
}

GLuint texture_to_overwrite(Pixmap& pixmap) {
  Texture& texture = texture_of(pixmap);
  pixmap.mirror_changed();
  texture.revision = pixmap.revision();
  return texture.name;
}

GLuint Samplers::find(const hlsl::Sampler& sampler, Filters destination) {
  const Filters filters = sampler.filters(destination);
  const auto [entry, is_new] =
      made_.try_emplace({sampler.address_u, sampler.address_v, filters.min, filters.mag, sampler.border.argb},
                        Object::Kind::sampler);
  const GLuint name = entry->second;
  if (!is_new) return name;
  glSamplerParameteri(name, GL_TEXTURE_WRAP_S, code_of(sampler.address_u));
  glSamplerParameteri(name, GL_TEXTURE_WRAP_T, code_of(sampler.address_v));
  glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, code_of(filters.min));
  glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, code_of(filters.mag));
  // Rounding must not make an image of full size count as smaller.
  if (filters.min != filters.mag) glSamplerParameterf(name, GL_TEXTURE_LOD_BIAS, -1.0F / 64);
  glSamplerParameterfv(name, GL_TEXTURE_BORDER_COLOR, hlsl::shares(sampler.border).data());
  return name;
}

}  // namespace kagari::gl
