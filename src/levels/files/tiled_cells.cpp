#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>

#include "core/packing.hpp"
#include "levels/files/tiled.hpp"

namespace kagari::levels::tiled {
namespace {

constexpr int farthest_cell = 1 << 26;

std::string from_zstd(std::string_view packed, std::size_t size) {
  std::string bytes(size, '\0');
  const std::size_t result = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
  if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall)
    throw Error("the data unpacks to more than the limit of " + std::to_string(size) + " bytes");
  if (ZSTD_isError(result) != 0)
    throw Error(std::string("the zstd data is damaged: ") + ZSTD_getErrorName(result));
  bytes.resize(result);
  return bytes;
}

std::vector<TileId> cells_in_base64(std::string_view text, const std::string& compression,
                                    std::size_t count) {
  std::string bytes = from_base64(text);
  if (compression == "gzip" || compression == "zlib") {
    bytes = inflated(bytes, count * 4);
  } else if (compression == "zstd") {
    bytes = from_zstd(bytes, count * 4);
  } else if (!compression.empty()) {
    throw Error("the compression " + in_quotes(compression) + " is not supported");
  }
  if (bytes.size() % 4 != 0) throw Error("its data ends in the middle of a cell");
  std::vector<TileId> cells(bytes.size() / 4);
  for (std::size_t i = 0; i < bytes.size(); ++i)
    cells[i / 4] |= static_cast<TileId>(static_cast<std::uint8_t>(bytes[i])) << (i % 4 * 8);
  return cells;
}

std::vector<TileId> cells_in_csv(std::string_view text) {
  const auto is_space = [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };
  std::vector<TileId> cells;
  for (std::size_t at = 0;;) {
    while (at < text.size() && is_space(text[at])) ++at;
    if (at == text.size()) return cells;
    const std::size_t start = at;
    while (at < text.size() && text[at] != ',' && !is_space(text[at])) ++at;
    cells.push_back(tile_number(text.substr(start, at - start)));
    while (at < text.size() && is_space(text[at])) ++at;
    if (at < text.size() && text[at] == ',') ++at;
  }
}

// XML has the encoding and the chunks in the layer's data, and JSON in the layer.
const Node& holder_of(const Node& layer) {
  return layer["data"].kind == Node::Kind::table ? layer["data"] : layer;
}

}  // namespace

std::vector<Chunk> chunks_of(const Node& layer, const Rect& whole) {
  const auto rect_of = [](const Node& node, const Rect& otherwise) {
    return Rect{node.whole_at("x", -farthest_cell, farthest_cell, 0),
                node.whole_at("y", -farthest_cell, farthest_cell, 0),
                node.whole_at("width", 0, farthest_cell, otherwise.width),
                node.whole_at("height", 0, farthest_cell, otherwise.height)};
  };
  std::vector<Chunk> chunks;
  for (const Node* chunk : holder_of(layer).all("chunk", "chunks"))
    chunks.push_back({rect_of(*chunk, {}), (*chunk)["data"] ? &(*chunk)["data"] : chunk});
  const Node& data = layer["data"];
  const bool has_cells = !data.cells.empty() || data.text.find_first_not_of(" \t\r\n") != std::string::npos;
  if (chunks.empty() && (!whole.empty() || has_cells)) chunks.push_back({rect_of(layer, whole), &data});
  return chunks;
}

std::vector<TileId> read_cells(const Node& layer, const Chunk& chunk) {
  const std::string encoding = holder_of(layer).text_at("encoding");
  const std::size_t count = static_cast<std::size_t>(chunk.cells.width) * chunk.cells.height;
  const Node& data = *chunk.data;
  std::vector<TileId> cells;
  if (data.kind == Node::Kind::list || encoding.empty()) {
    if (data.kind == Node::Kind::list && !data.items.empty()) throw Error("a cell is not a tile's number");
    cells = data.cells;
  } else if (encoding == "csv") {
    cells = cells_in_csv(data.text);
  } else if (encoding == "base64") {
    cells = cells_in_base64(data.text, holder_of(layer).text_at("compression"), count);
  } else {
    throw Error("the encoding " + in_quotes(encoding) + " is not supported");
  }
  if (cells.size() == count) return cells;
  throw Error("it has " + std::to_string(cells.size()) + " cells where " + std::to_string(chunk.cells.width) +
              "x" + std::to_string(chunk.cells.height) + " need " + std::to_string(count));
}

}  // namespace kagari::levels::tiled
