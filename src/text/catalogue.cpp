#include "text/catalogue.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <tuple>

#include "kagari/core/error.hpp"
#include "kagari/core/files.hpp"
#include "text/unicode.hpp"

namespace kagari::text {
namespace {

constexpr std::size_t max_font_file = 256 << 20;

std::vector<std::string> all_of(const FaceNames& names) {
  std::vector<std::string> all = names.families;
  all.insert(all.end(), names.aliases.begin(), names.aliases.end());
  return all;
}

bool is_of_family(const Typeface& typeface, const std::string& folded_name) {
  const std::vector<std::string>& families = typeface.info.names.families;
  return std::ranges::find(families, folded_name) != families.end();
}

// The path breaks ties, so that the choice does not depend on the order in which the system lists its fonts.
auto distance(const Typeface& typeface, int weight, bool italic) {
  const FaceStyle& style = typeface.info.style;
  return std::tuple(typeface.installation == 0, style.italic != italic, !style.normal_width,
                    std::abs(style.weight - weight), -typeface.installation, std::string_view(typeface.path),
                    typeface.info.index);
}

void sort_by_style(std::vector<Typeface*>& typefaces, int weight, bool italic) {
  std::sort(typefaces.begin(), typefaces.end(), [&](const Typeface* a, const Typeface* b) {
    return distance(*a, weight, italic) < distance(*b, weight, italic);
  });
}

}  // namespace

std::recursive_mutex& text_mutex() {
  static auto* const mutex = new std::recursive_mutex;
  return *mutex;
}

Catalogue& Catalogue::instance() {
  static auto* const catalogue = new Catalogue;
  return *catalogue;
}

Catalogue::Catalogue() {
  if (FT_Init_FreeType(&library_) != 0) throw Error("FreeType could not start");

  listed_ = machine_faces(library_);
  std::ranges::move(bundled_faces(library_), std::back_inserter(listed_));
  for (const ListedFace& listed : listed_) {
    Typeface& typeface =
        add({.info = {.index = listed.index, .style = listed.style}, .path = listed.path, .listed = &listed},
            listed.folded_names);
    if (listed.variable) unexpanded_.push_back(&typeface);
  }
}

Typeface& Catalogue::add(Typeface typeface, const std::vector<std::string>& folded_names) {
  Typeface& stored = typefaces_.emplace_back(std::move(typeface));
  for (const std::string& name : folded_names) {
    if (name.empty()) continue;

    std::vector<Typeface*>& namesakes = by_name_[name];
    if (namesakes.empty() || namesakes.back() != &stored) namesakes.push_back(&stored);
  }
  return stored;
}

void Catalogue::add_instances(const Typeface& variable) {
  for (const FaceInfo& info : instances_of(variable.face)) {
    Typeface instance = variable;
    instance.info = info;
    instance.face = nullptr;
    instance.pixel_size = 0;
    add(std::move(instance), all_of(info.names));
  }
}

template <typename Wanted>
void Catalogue::expand_variable_fonts(Wanted wanted) {
  std::erase_if(unexpanded_, [&](Typeface* typeface) {
    if (!wanted(*typeface->listed)) return false;

    if (open(*typeface)) add_instances(*typeface);
    return true;
  });
}

bool Catalogue::open(Typeface& typeface) {
  if (typeface.face != nullptr || typeface.damaged) return !typeface.damaged;

  FaceInfo& info = typeface.info;
  const FT_Error error =
      typeface.installation == 0
          ? open_face(library_, typeface.path, info.index, &typeface.face)
          : FT_New_Memory_Face(library_, reinterpret_cast<const FT_Byte*>(typeface.bytes.data()),
                               static_cast<FT_Long>(typeface.bytes.size()), info.index, &typeface.face);
  typeface.damaged = error != 0;
  if (typeface.damaged) return false;

  // Symbol and Windows bitmap fonts have no Unicode table, which is all that FreeType selects by itself.
  FT_Face face = typeface.face;
  if (face->charmap == nullptr && face->num_charmaps > 0) FT_Set_Charmap(face, face->charmaps[0]);
  if (info.names.families.empty()) info.names = describe(face).names;
  return true;
}

Typeface* Catalogue::find(std::string_view name, int weight, bool italic) {
  const std::string folded = fold_name(name);
  expand_variable_fonts([&](const ListedFace& listed) {
    return std::ranges::any_of(listed.folded_names,
                               [&](const std::string& family) { return folded.starts_with(family); });
  });
  const auto found = by_name_.find(folded);
  if (found == by_name_.end()) return nullptr;

  sort_by_style(found->second, weight, italic);
  Typeface* by_alias = nullptr;
  for (Typeface* typeface : found->second) {
    if (by_alias != nullptr && by_alias->installation != 0 && typeface->installation == 0) break;
    if (!open(*typeface)) continue;
    if (is_of_family(*typeface, folded)) return typeface;
    if (by_alias == nullptr) by_alias = typeface;
  }
  return by_alias;
}

Typeface* Catalogue::find_with(char32_t c) {
  expand_variable_fonts([&](const ListedFace& listed) { return listed.may_have(c); });
  std::vector<Typeface*> candidates;
  for (Typeface& typeface : typefaces_) {
    if (typeface.installation != 0 || typeface.listed->may_have(c)) candidates.push_back(&typeface);
  }
  sort_by_style(candidates, 400, false);
  for (Typeface* typeface : candidates) {
    if (open(*typeface) && FT_Get_Char_Index(typeface->face, c) != 0) return typeface;
  }
  return nullptr;
}

std::vector<std::string> Catalogue::install(const std::string& path) {
  std::string file = read_file(path, max_font_file);
  if (std::find(installed_files_.begin(), installed_files_.end(), file) != installed_files_.end()) return {};

  const std::string& bytes = installed_files_.emplace_back(std::move(file));
  std::vector<std::string> new_families;
  int index = 0;
  for (FT_Long count = 1; index < count; ++index) {
    Typeface typeface{
        .info = {.index = index}, .bytes = bytes, .installation = static_cast<int>(installed_files_.size())};
    if (!open(typeface)) break;

    count = typeface.face->num_faces;
    typeface.info = describe(typeface.face);
    const FaceNames names = typeface.info.names;
    const Typeface* known = find(names.family);
    const bool is_new = known == nullptr || !is_of_family(*known, fold_name(names.family));
    if (is_new && !names.family.empty()) new_families.push_back(names.family);
    add_instances(add(std::move(typeface), all_of(names)));
  }
  if (index == 0) {
    installed_files_.pop_back();
    throw Error("cannot install " + path + ": it is not a font file, or it is damaged");
  }
  return new_families;
}

}  // namespace kagari::text
