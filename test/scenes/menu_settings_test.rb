# frozen_string_literal: true

require_relative 'scene_helper'

class MenuSettingsTest < Minitest::Test
  include SceneHelper

  Menu = Kagari::Menu

  def setup = empty_scene

  # Its rows are 15 pixels apart, and its settings end at x = 150.
  def open_menu(items, **options)
    scene.add(Menu.new(items, at: [150, 15], align: :right, size: 10, **options) { log << _1 }).tap { step }
  end

  def test_a_menu_follows_the_player_s_buttons
    menu = open_menu(%w[One Two Three])
    Input.rebind :down, keys: K_S
    Input.rebind :confirm, pad: P_BUTTON3
    [K_DOWN, K_S].each { press _1 }
    [P_BUTTON0, P_BUTTON3].each { press _1, on: :pad }

    assert_equal [1, ['Two']], [menu.index, log]
  end

  def test_a_slider_moves_by_steps_between_its_ends
    open_menu({ 'Music' => Menu.slider(85) { log << _1 } })
    [K_RIGHT, K_RIGHT, K_RIGHT, K_RETURN].each { press _1 }
    press P_D_LEFT, on: :pad, frames: 31

    assert_equal '90 100 90 80 70', log.join(' ')
  end

  def test_a_slider_from_0_to_1_has_tidy_tenths
    open_menu({ 'Music' => Menu.slider(0, max: 1) { log << _1 } })
    3.times { press :right }

    assert_equal [0.1, 0.2, 0.3], log
  end

  def test_the_mouse_drags_a_slider_even_off_its_row_but_not_by_its_name
    slider = Menu.slider(0, max: 10) { log << _1 }
    menu = open_menu({ 'Music' => slider, 'Back' => -> {} })
    click 80, 15
    move_mouse 122, 15
    hold M_LBUTTON, on: :mouse
    step
    move_mouse 159, 30
    step
    release M_LBUTTON, on: :mouse
    step
    move_mouse 100, 15
    step

    assert_equal [[5, 10], 10, 0], [log, slider.value, menu.index]
  end

  def test_a_toggle_flips_when_chosen_and_is_set_by_left_and_right
    open_menu({ 'Shake' => Menu.toggle(false) { log << _1 } })
    %i[confirm right left left].each { press _1 }
    click 140, 15
    press :confirm, on: :pad

    assert_equal [true, false, true, false], log
  end

  def test_settings_show_their_values
    settings = [Menu.slider(0), Menu.toggle(false), Menu.rebind(:up)]
    open_menu(%w[a b c].zip(settings).to_h)
    changes = [-> { settings[0].value = 50 }, -> { settings[1].value = true }, -> { Input.rebind :up },
               -> { press K_W }]
    rows = changes.map do |change|
      before = pixel_rows(screenshot)
      change.call
      step
      pixel_rows(screenshot).each_with_index.filter_map { |row, y| (y / 15.0).round if row != before[y] }.uniq
    end

    assert_equal [[1], [2], [3], [3]], rows
  end

  def test_a_row_rebinds_its_action_and_the_menu_waits_meanwhile
    menu = open_menu({ 'Up' => Menu.rebind(:up), 'Back' => -> {} }).on_cancel { log << :cancel }
    [K_RETURN, K_ESCAPE, K_RETURN, K_DOWN].each { press _1 }

    assert_equal [0, [], 'Down', 'Up'], [menu.index, log, Input.button_name(:up), Input.button_name(:down)]
    click 140, 15
    click 140, 30

    assert_equal [0, [], 'Left click'], [menu.index, log, Input.button_name(:up)]
  end

  def test_disabled_rows_are_passed_over
    menu = open_menu(%w[One Two Three Four], disabled: %w[One Three])

    assert_equal 'Two', menu.item
    %i[down confirm down confirm].each { press _1 }
    click 140, 45

    assert_equal [%w[Four Two], 'Two'], [log, menu.item]
    menu.disabled = []
    press :up

    assert_equal 'One', menu.item
  end

  def test_a_disabled_row_is_faint_and_a_menu_of_them_only_cancels
    menu = open_menu(%w[HHH]).on_cancel { log << :cancel }
    bright = pixel_rows(screenshot).flatten(1).map { _1[1] }.max
    menu.disabled = %w[HHH]
    %i[down confirm cancel].each { press _1 }

    assert_equal [:cancel], log
    assert_includes 20..(bright / 2), pixel_rows(screenshot).flatten(1).map { _1[1] }.max
  end

  def test_new_items_and_copies_keep_what_is_disabled
    menu = open_menu(%w[One Two], disabled: %w[One Two])
    menu.items = %w[Two Three]

    assert_equal %w[Three Three], [menu.item, menu.dup.item]
  end

  def test_mistakes_are_named
    assert_refused(/no item "Too" to disable/, ArgumentError) { Menu.new(%w[One Two], disabled: ['Too']) }
    assert_refused(/max must be at least 5/, ArgumentError) { Menu.slider(1, min: 5, max: 2) }
    assert_refused(/step must be above 0/, ArgumentError) { Menu.slider(1, step: 0) }
    assert_refused(/unknown action :hop/, ArgumentError) { Menu.rebind(:hop) }
  end
end
