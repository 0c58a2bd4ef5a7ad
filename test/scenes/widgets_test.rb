# frozen_string_literal: true

require_relative 'scene_helper'

class WidgetsTest < Minitest::Test
  include SceneHelper

  def setup = empty_scene

  def open_menu
    scene.add(Kagari::Menu.new(%w[One Two Three], at: [80, 20], size: 20) { |*choice| log << choice }).tap { step }
  end

  def test_a_menu_wraps_round_and_chooses_with_the_keys
    open_menu
    [K_UP, K_RETURN, K_DOWN, K_DOWN, K_SPACE].each { |key| press key }

    assert_equal [['Three', 2], ['Two', 1]], log
  end

  def test_a_menu_takes_a_pad
    open_menu.on_cancel { log << :cancel }.on_move { |item| log << item }
    [P_D_DOWN, P_BUTTON0, P_BUTTON1].each { |button| press button, on: :pad }

    assert_equal ['Two', ['Two', 1], :cancel], log
  end

  def test_a_menu_follows_the_mouse_only_when_it_moves_and_ignores_a_click_elsewhere
    menu = open_menu
    move_mouse 80, 80
    step
    press K_UP
    step

    assert_equal 'Two', menu.item
    click 2, 20
    click 80, 20

    assert_equal [['One', 0]], log
  end

  def test_a_held_direction_repeats_unless_it_was_held_before_the_menu_opened
    hold K_DOWN
    step
    open_menu.on_move { log << scene.frame }
    step 40
    release K_DOWN
    press K_DOWN, frames: 32

    assert_equal([0, 24, 30], log.map { |frame| frame - log.first })
  end

  def test_the_push_that_opens_a_menu_does_not_choose
    scene.after(1) { scene.add Kagari::Menu.new('Go' => -> { log << :go }, at: [80, 60]) }
    press K_RETURN

    assert_empty log
    press K_RETURN

    assert_equal [:go], log
  end

  def test_a_long_menu_shows_and_picks_the_rows_that_are_scrolled_to_and_reads_no_others
    read = []
    item = Struct.new(:number) { define_method(:to_s) { number.tap { read << _1 }.to_s } }
    items = Array.new(100_000) { item.new(_1) }
    menu = scene.add(Kagari::Menu.new(items, at: [80, 0], size: 20) { |_item, row| log << row })
    menu.offset = [0, -30 * 5000]
    menu.index = 5001
    step
    scrolled = pixel_rows(screenshot)
    click 80, 90

    assert_equal [5003], log
    assert_empty read.grep_v(4990..5010)
    menu.vanish
    scene.add(Kagari::Menu.new([*5000..5004], at: [80, 0], size: 20)).index = 1
    step

    assert_equal scrolled, pixel_rows(screenshot)
  end

  def test_a_menu_in_the_world_shows_all_the_rows_that_a_distant_camera_sees
    scene.camera.zoom = 0.25
    scene.add Kagari::Menu.new(['HHH'] * 100, at: [80, -1000], size: 40, spacing: 1), hud: false
    step
    _left, top, _right, bottom = inked_box

    assert_operator top, :<, 5
    assert_operator bottom, :>, 115
  end

  def test_a_gauge_shows_its_share_and_a_trail_that_drains
    gauge = scene.add Kagari::Gauge.new(max: 10, at: [10, 10], align: :left, width: 100, color: C_GREEN,
                                        trail: C_RED, background: C_BLUE)
    step
    gauge.value = 3
    step

    assert_equal [[10, 4, 109, 15], C_GREEN, C_RED], [inked_box, pixel(39, 10), pixel(40, 10)]
    step 120

    assert_equal C_BLUE, pixel(40, 10)
  end

  def test_a_gauge_keeps_its_value_within_its_range
    assert_equal([5, 0], [9, -9].map { |value| Kagari::Gauge.new(max: 5) { value }.value })
    scene.add Kagari::Gauge.new(max: 0, width: 20, background: C_BLUE)
    step

    assert_equal C_BLUE, pixel(80, 60)
  end

  def test_a_gauge_can_be_tweened_shut_with_an_overshoot
    gauge = scene.add Kagari::Gauge.new
    scene.tween(gauge, width: 0, frames: 20, easing: :out_back)
    step 12

    assert_equal [true, BLACK], [gauge.width < 0, pixel(80, 60)]
  end

  def test_a_widget_on_a_sprite_is_in_the_world_and_goes_with_it
    owner = block(995, 995)
    gauge = scene.add Kagari::Gauge.new(at: owner, offset: [0, -20], width: 20, height: 4)
    scene.camera.follow(owner)
    step

    assert_equal [70, 38, 89, 41], inked_box
    owner.vanish

    assert_predicate gauge, :vanished?
  end

  def test_a_label_is_aligned_on_its_place_whatever_the_camera_does
    label = scene.add Kagari::Label.new('HHH', at: [80, 60], scale: 1.5)
    scene.camera.x = 999
    { left: ->(box) { box[0] }, center: ->(box) { (box[0] + box[2]) / 2 },
      right: ->(box) { box[2] } }.each do |align, edge|
      label.align = align
      step

      assert_in_delta 80, edge.call(inked_box), 4, align
    end
  end

  def test_a_label_follows_its_block_over_several_lines_and_can_be_empty
    lines = []
    label = scene.add(Kagari::Label.new(size: 20) { lines.join("\n") })
    step
    lines.push('篝', 'fire')
    step

    assert_equal 40, label.height
    assert_in_delta 40, inked_box[1], 4
  end

  def test_a_scaled_label_has_no_dark_fringe
    scene.bgcolor = C_WHITE
    label = scene.add Kagari::Label.new('Clear!')
    [2, 0.6, 1.37].each do |scale|
      label.scale = scale
      step

      assert_operator pixel_rows(screenshot).flatten.min, :>=, 250, scale
    end
  end

  def test_a_menu_leaves_alt_enter_to_the_window
    open_menu
    press K_LALT, K_RETURN

    assert_empty log
  end

  def test_a_menu_leaves_the_keys_to_a_text_field_but_still_takes_the_pad
    scene.add(Kagari::TextField.new(at: [80, 110])).focus
    open_menu
    [K_DOWN, K_Z, K_SPACE].each { |key| press key }
    press P_BUTTON0, on: :pad

    assert_equal [['One', 0]], log
  end

  def test_a_menu_under_a_turned_camera_follows_the_mouse
    scene.camera.angle = 90
    scene.add(Kagari::Menu.new(%w[One Two Three], at: [80, 60], size: 20) { log << _1 }, hud: false)
    step
    click 140, 60

    assert_equal ['Three'], log
  end

  def test_a_copy_looks_the_same_and_changes_alone
    label = Kagari::Label.new('Hi', at: [40, 30], size: 30, color: C_RED)
    copy = label.dup
    step { label.draw }
    original = pixel_rows(screenshot)
    label.size = 9
    step { copy.draw }

    assert_equal original, pixel_rows(screenshot)
  end

  def test_the_collector_is_told_of_a_labels_picture
    GC.start
    collections = GC.count
    200.times { Kagari::Label.new('.' * 40, size: 200).width }

    assert_operator GC.count, :>, collections
  end

  def test_mistakes_are_named
    assert_refused(/did you mean :color/, ArgumentError) { Kagari::Label.new(colour: C_RED) }
    assert_refused(/at least one item/, ArgumentError) { Kagari::Menu.new([]) }
    assert_refused(/must be a Proc/, TypeError) { Kagari::Menu.new('Go' => :go) }
    assert_refused(/index must be from 0 to 2/, ArgumentError) { open_menu.index = 3 }
    assert_refused(/color must be/, TypeError) { Kagari::Gauge.new(color: :red) }
  end
end
