// Sprite.update, Sprite.draw and Sprite.clean, which take objects of any class.
#include "ruby/nested_arrays.hpp"

namespace kagari::rb {
namespace {

ID update_name = 0;
ID draw_name = 0;
ID vanished_name = 0;

VALUE send_if_public(VALUE receiver, ID method) {
  return rb_respond_to(receiver, method) != 0 ? rb_funcallv(receiver, method, 0, nullptr) : Qnil;
}

bool is_gone(VALUE element) { return NIL_P(element) || RTEST(send_if_public(element, vanished_name)); }

template <const ID& Method>
VALUE send_to_each(VALUE /*self*/, VALUE list) {
  return protect([&] {
    each_leaf(list, [](VALUE element) {
      if (!is_gone(element)) send_if_public(element, Method);
    });
  });
}

// Swaps what has gone toward the end and cuts it off last, so that a raise on the way loses nothing.
void remove_gone(VALUE list, int depth) {
  check_depth(depth);
  long kept = 0;
  for (long i = 0; i < RARRAY_LEN(list); ++i) {
    const VALUE element = RARRAY_AREF(list, i);
    if (RB_TYPE_P(element, T_ARRAY)) {
      remove_gone(element, depth + 1);
    } else if (is_gone(element)) {
      continue;
    }
    if (kept < i && i < RARRAY_LEN(list)) {
      const VALUE gone = RARRAY_AREF(list, kept);
      rb_ary_store(list, kept, RARRAY_AREF(list, i));
      rb_ary_store(list, i, gone);
    }
    ++kept;
  }
  if (kept < RARRAY_LEN(list)) rb_ary_resize(list, kept);
}

VALUE clean(VALUE /*self*/, VALUE list) {
  return RB_TYPE_P(list, T_ARRAY) ? protect([&] { remove_gone(list, 0); }) : Qnil;
}

void define_sprite_lists() {
  update_name = rb_intern("update");
  draw_name = rb_intern("draw");
  vanished_name = rb_intern("vanished?");
  const VALUE sprite = dxruby_class("Sprite");
  define_singleton_method<send_to_each<update_name>>(sprite, "update");
  define_singleton_method<send_to_each<draw_name>>(sprite, "draw");
  define_singleton_method<clean>(sprite, "clean");
}

const Registration registration(define_sprite_lists);

}  // namespace
}  // namespace kagari::rb
