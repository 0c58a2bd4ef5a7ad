# frozen_string_literal: true

# Plots the state of the input, a column for each frame.
require 'dxruby'

Window.resize(48, 32)
plot = Image.new(48, 32, C_BLACK)
frame = 0
Input.set_key_repeat(K_BACK, 4, 2)
Window.loop do
  Input.update if frame == 20
  states = [K_A, K_Z, K_BACK, K_LEFT, K_LCONTROL, K_V].flat_map do |key|
    [Input.key_push?(key), Input.key_down?(key), Input.key_release?(key)]
  end
  states += [Input.mouse_down?(M_LBUTTON), Input.pad_down?(P_BUTTON0), Input.pad_down?(P_D_UP, 1)]
  levels = states.map { _1 ? 255 : 0 } + [Input.mouse_x, Input.mouse_y, Input.mouse_wheel_pos, rand(256)]
  levels += [Input.pad_num * 99, (Input.x + 1) * 99, (Input.pad_rstick(1)[1] * 255).to_i]
  levels.each_with_index { |level, row| plot[frame, row] = [level % 256, row * 8, 0] }
  Window.draw(0, 0, plot)
  frame += 1
end
