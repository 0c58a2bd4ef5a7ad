#include "kagari/editor/editor.hpp"

#include "particles/effect.hpp"
#include "particles/emitter.hpp"
#include "platform/window.hpp"

namespace kagari::rb {
namespace {

constexpr Vec2 usual_size{1280, 720};

template <typename T>
struct Held {
  static constexpr const char* ruby_name = "an editor";

  std::unique_ptr<T> editor;
};

template <typename T>
T& held(VALUE self) {
  const std::unique_ptr<T>& editor = Native<Held<T>>::get(self).editor;
  if (!editor) raise_disposed();
  return *editor;
}

template <typename T>
VALUE initialize(VALUE self, VALUE japanese, VALUE scale, VALUE drafts_folder) {
  const EditorDef def{RTEST(japanese), to_float(scale), to_path(drafts_folder)};
  Native<Held<T>>::get(self).editor = std::make_unique<T>(window(), def);
  return self;
}

VALUE prepare_window(VALUE /*self*/, VALUE scale) {
  const Vec2 size = usual_size * to_float(scale);
  WindowDef def = window().def();
  def.width = static_cast<int>(size.x);
  def.height = static_cast<int>(size.y);
  def.fills = true;
  window().configure(def);
  return Qnil;
}

VALUE open_file(VALUE self, VALUE path) {
  const std::string file = to_path(path);
  held<Editor>(self).open(file);
  return self;
}

VALUE open_preset(VALUE self, VALUE name) {
  const std::string preset = to_name(name);
  held<Editor>(self).open_preset(preset);
  return self;
}

VALUE frame(VALUE self) { return from_bool(held<Editor>(self).frame()); }

VALUE edit(VALUE self, VALUE effect, VALUE name, VALUE path, VALUE id) {
  const LiveEditor::Subject subject{effect_from(effect), to_utf8(name), to_path(path)};
  const int number = to_int(id);
  held<LiveEditor>(self).edit(subject, number);
  return self;
}

VALUE live_frame(VALUE self, VALUE list) {
  std::vector<std::string> names;
  for (long i = 0; i < RARRAY_LEN(expect_array(list)); ++i) names.push_back(to_utf8(RARRAY_AREF(list, i)));
  const std::optional<std::size_t> chosen = held<LiveEditor>(self).frame(names);
  return chosen ? from_int(static_cast<int>(*chosen)) : Qnil;
}

VALUE take_change(VALUE self) {
  const auto change = held<LiveEditor>(self).take_change();
  return change ? make_array({from_int(change->first), wrap_effect(change->second)}) : Qnil;
}

VALUE distance_to(VALUE self, VALUE emitter) {
  return from_double(held<LiveEditor>(self).distance_to(emitter_state(emitter).emitter()));
}

void define_editors() {
  const VALUE editor = internal_class("Editor");
  Native<Held<Editor>>::bind(editor);
  define_singleton_method<prepare_window>(editor, "prepare_window");
  define_method<initialize<Editor>>(editor, "initialize");
  define_method<open_file>(editor, "open");
  define_method<open_preset>(editor, "open_preset");
  define_method<frame>(editor, "frame");

  const VALUE live = internal_class("LiveEditor");
  Native<Held<LiveEditor>>::bind(live);
  define_method<initialize<LiveEditor>>(live, "initialize");
  define_method<edit>(live, "edit");
  define_method<live_frame>(live, "frame");
  define_method<take_change>(live, "take_change");
  define_method<distance_to>(live, "distance_to");
}

const Registration registration(define_editors);

}  // namespace
}  // namespace kagari::rb
