// The Ogg container, through libogg. The links of a chain may differ in codec, rate and channels.
#include <ogg/ogg.h>

#include <new>

#include "audio/decoders/decoder.hpp"

namespace kagari::audio {

std::vector<std::string_view> ogg_links(std::string_view bytes) {
  constexpr long chunk = 1 << 16;
  ogg_sync_state state;
  ogg_sync_init(&state);
  const std::unique_ptr<ogg_sync_state, int (*)(ogg_sync_state*)> sync(&state, ogg_sync_clear);

  std::vector<std::string_view> links;
  std::size_t link_start = 0;
  std::size_t position = 0;
  bool after_first_page = false;  // Streams that are multiplexed in one link have their first pages together.
  for (std::size_t fed = 0; fed < bytes.size();) {
    char* buffer = ogg_sync_buffer(sync.get(), chunk);
    if (buffer == nullptr) throw std::bad_alloc();
    const std::size_t count = bytes.copy(buffer, chunk, fed);
    ogg_sync_wrote(sync.get(), static_cast<long>(count));
    fed += count;

    ogg_page page;
    while (const long size = ogg_sync_pageseek(sync.get(), &page)) {
      if (size < 0) {  // Bytes that are no page, such as a tag.
        position += -size;
        continue;
      }
      const bool is_first_page = ogg_page_bos(&page) != 0;
      if (is_first_page && !after_first_page) {
        link_start = position;
        links.emplace_back();
      }
      after_first_page = is_first_page;
      position += size;
      if (!links.empty()) links.back() = bytes.substr(link_start, position - link_start);
    }
  }
  return links;
}

}  // namespace kagari::audio
