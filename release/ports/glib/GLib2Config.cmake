foreach(name glib-2 gthread-2)
  add_library(GLib2::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(GLib2::${name} INTERFACE ${CMAKE_CURRENT_LIST_DIR})
endforeach()
