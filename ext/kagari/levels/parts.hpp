#pragma once

#include <span>
#include <string>

#include "kagari/levels/parts.hpp"
#include "ruby/native.hpp"

/// The parts of a map, to and from Ruby's plain data.
namespace kagari::rb {

VALUE from_point(Point point);
VALUE from_texts(std::span<const std::string> texts);
/// A Hash with Symbol keys.
VALUE from_properties(const Properties& properties);
/// An Array with the fields of each, in the order of TileMap::Object's. Objects of one tile share an Image.
VALUE from_objects(std::span<const MapObject> objects);

/// From what TileLegend gives: [images, colour, solid, one-way, polygon, type].
TileDef tile_from(VALUE fields);

}  // namespace kagari::rb
