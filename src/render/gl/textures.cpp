#include "render/gl/textures.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "kagari/core/error.hpp"

namespace kagari::gl {
namespace {

static_assert(std::endian::native == std::endian::little, "a Color's bytes must be blue, green, red, alpha");

std::uint64_t bytes_in(int width, int height) { return sizeof(Color) * width * height; }

/// Row 0 is the top of the picture, so OpenGL's y points down just as ours does. Its red is our blue, since
/// OpenGL ES takes no other order; shaders swap them.
struct GlTexture final : Pixmap::Texture {
  Object name{Object::Kind::texture};
  int width = 0;
  int height = 0;
  std::optional<std::uint64_t> revision;

  void read_back(Color* pixels, int stride) override {
    const CurrentContext current;
    const Object framebuffer(Object::Kind::framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name, 0);
    glPixelStorei(GL_PACK_ROW_LENGTH, stride);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    traffic().read_back_bytes += bytes_in(width, height);
    check_errors("reading a picture back");
  }
};

GlTexture& texture_of(Pixmap& pixmap) {
  if (auto* existing = dynamic_cast<GlTexture*>(pixmap.texture())) return *existing;
  const std::string size = std::to_string(pixmap.width()) + "x" + std::to_string(pixmap.height());
  const int longest = longest_texture_side();
  if (std::max(pixmap.width(), pixmap.height()) > longest) {
    throw Unsupported("an image of " + size +
                      " is too large for this OpenGL driver, which takes sides up to " +
                      std::to_string(longest));
  }
  auto texture = std::make_unique<GlTexture>();
  texture->width = pixmap.width();
  texture->height = pixmap.height();
  glBindTexture(GL_TEXTURE_2D, texture->name);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixmap.width(), pixmap.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
               nullptr);
  if (bytes_in(pixmap.width(), pixmap.height()) > large_allocation)
    check_errors("making a texture of " + size);
  GlTexture& result = *texture;
  pixmap.set_texture(std::move(texture));
  return result;
}

GLint code_of(Filter filter) { return filter == Filter::linear ? GL_LINEAR : GL_NEAREST; }

GLint code_of(hlsl::Address address) {
  // The shader draws a border, since OpenGL ES has none.
  constexpr std::array codes{GL_REPEAT, GL_MIRRORED_REPEAT, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE};
  return codes.at(static_cast<std::size_t>(address));
}

}  // namespace

void bind_texture(Pixmap& pixmap) {
  GlTexture& texture = texture_of(pixmap);
  glBindTexture(GL_TEXTURE_2D, texture.name);
  if (texture.revision == pixmap.revision()) return;
  glPixelStorei(GL_UNPACK_ROW_LENGTH, pixmap.stride());
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, pixmap.width(), pixmap.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                  pixmap.pixels());
  traffic().uploaded_bytes += bytes_in(pixmap.width(), pixmap.height());
  texture.revision = pixmap.revision();
}

GLuint texture_to_overwrite(Pixmap& pixmap) {
  pixmap.discard();
  GlTexture& texture = texture_of(pixmap);
  pixmap.texture_drawn();
  texture.revision = pixmap.revision();
  return texture.name;
}

GLuint Samplers::find(const hlsl::Sampler& sampler, Filters destination) {
  const Filters filters = sampler.filters(destination);
  const auto [entry, is_new] = made_.try_emplace(
      {sampler.address_u, sampler.address_v, filters.min, filters.mag}, Object::Kind::sampler);
  const GLuint name = entry->second;
  if (!is_new) return name;
  glSamplerParameteri(name, GL_TEXTURE_WRAP_S, code_of(sampler.address_u));
  glSamplerParameteri(name, GL_TEXTURE_WRAP_T, code_of(sampler.address_v));
  glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, code_of(filters.min));
  glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, code_of(filters.mag));
  return name;
}

}  // namespace kagari::gl
