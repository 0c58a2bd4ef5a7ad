# frozen_string_literal: true

require_relative '../support/command'
require 'kagari/testing'

class TextFieldTest < Minitest::Test
  include CommandHelper
  include Kagari::Testing

  # Each letter of this font is 10 pixels wide, and the first field's text starts at x = 109.
  class Form < Kagari::Scene
    attr_reader :fields, :log

    def setup
      @log = []
      @fields = [100, 200].map do |y|
        add Kagari::TextField.new(at: [100, y], align: :left, width: 120, font: Font.new(20, 'MS Gothic'))
      end
      @fields.first.focus.on_submit { @log << _1 }.on_cancel { @log << :cancel }
    end
  end

  def setup = start(Form)

  def test_keys_edit_at_the_caret
    type 'hello world'
    press K_LCONTROL, K_LEFT
    type 'big '
    press K_HOME
    press K_DELETE
    press K_END
    press K_LMENU, K_BACK

    assert_equal 'ello big ', field.text
  end

  def test_cut_copy_paste_and_undo
    type '篝火 fire'
    press K_LSHIFT, K_LCONTROL, K_LEFT
    press K_LCONTROL, K_X
    press K_HOME
    press K_LWIN, K_V
    assert_equal ['fire篝火 ', 'fire'], [field.text, Kagari::Clipboard.text]
    press K_LCONTROL, K_C
    assert_equal 'fire', Kagari::Clipboard.text, 'copying nothing leaves the clipboard alone'
    2.times { press K_LCONTROL, K_Z }
    assert_equal '篝火 fire', field.text
    press K_LCONTROL, K_Y
    assert_equal '篝火 ', field.text
  end

  def test_altgr_is_no_shortcut
    type 'abc'
    press K_LCONTROL, K_RMENU, K_A
    type 'ą'

    assert_equal 'abcą', field.text
  end

  def test_positions_index_the_text_and_the_limit_counts_what_the_player_sees
    field.max_length = 3
    type "か\u3099e\u0301篝x"
    field.selection = 2..-2

    assert_equal ["か\u3099e\u0301篝", 2...4, 4], [field.text, field.selection, field.caret]
    field.insert('!?')
    assert_equal "か\u3099!篝", field.text
  end

  def test_each_enter_submits_the_text_of_its_moment
    field.on_submit do |text|
      scene.log << text
      field.text = ''
    end
    type "one\ntwo\nthr"
    press K_LMENU, K_RETURN
    press K_ESCAPE

    assert_equal [['one', 'two', :cancel], 'thr'], [scene.log, field.text]
  end

  def test_on_change_can_correct_the_text_and_hears_only_the_player
    field.on_change { |text| field.text = text.delete('^0-9').tap { scene.log << text } }
    field.text = '14'
    press K_LEFT
    %w[2 x 3].each { type _1 }

    assert_equal ['1234', %w[124 12x4 1234]], [field.text, scene.log]
  end

  def test_the_keys_of_a_composition_do_not_reach_the_field
    type 'a'
    compose 'にほん'
    [K_BACK, K_RETURN, K_ESCAPE].each { press _1 }
    assert_equal ['a', 'にほん', []], [field.text, field.composition, scene.log]
    type '日本'
    assert_equal ['a日本', ''], [field.text, field.composition]
  end

  def test_a_composition_stays_in_its_own_field_when_the_focus_moves
    compose 'かな'
    click 150, 200
    step 2
    states = scene.fields.map { [_1.text, _1.composition, _1.focused?] }

    assert_equal [['かな', '', false], ['', '', true]], states
  end

  def test_the_key_that_opens_a_field_does_nothing_in_it_even_when_held
    field.blur
    write('input.txt', "2 down K_RETURN\n3 repeat K_RETURN\n4 type \"a\"\n5 repeat K_BACK")
    Internal::Platform.replay(path('input.txt'))
    Window.before_call[:open] = -> { field.focus if Input.key_push?(K_RETURN) }
    step 4
    assert_equal ['a', []], [field.text, scene.log]
    step
    assert_equal '', field.text
  ensure
    Window.before_call.delete(:open)
  end

  def test_the_mouse_places_the_caret_and_selects
    type 'one two'
    click 131, 100
    assert_equal 2...2, field.selection
    hold K_LSHIFT
    click 158, 100
    release K_LSHIFT
    assert_equal 2...5, field.selection
    assert_equal([3...3, 0...3, 0...7], Array.new(3) { click(137, 100).then { field.selection } })
  end

  def test_a_drag_past_the_edge_scrolls_and_a_click_then_lands_on_what_shows
    field.text = ('a'..'z').to_a.join
    field.caret = 0
    step
    move_mouse 119, 100
    hold M_LBUTTON, on: :mouse
    step
    move_mouse 240, 400
    step 10
    release M_LBUTTON, on: :mouse
    assert_equal 1...26, field.selection
    click 199, 100
    assert_equal 25, field.caret
  end

  def test_the_mouse_finds_a_field_in_the_world_through_the_camera
    sign = scene.add(Kagari::TextField.new(at: [1000, 1000], width: 40), hud: false)
    scene.camera.follow([1000, 1000])
    scene.camera.zoom = 3
    step 2
    click 375, 240
    assert_predicate sign, :focused?
    click 385, 240
    refute_predicate sign, :focused?
  end

  def test_typing_ends_when_the_field_is_hidden_gone_or_paused
    [-> { field.visible = false }, -> { field.vanish }, -> { scene.push Kagari::Scene }].each do |action|
      start Form
      step
      assert_predicate Input, :typing?
      step(1, &action)
      step 2
      refute_predicate Input, :typing?
    end
  end

  def test_long_text_stays_inside_the_frame_with_its_end_in_sight
    step
    before = pixel_rows(screenshot.slice(0, 70, 300, 60))
    type "#{' ' * 500}WW"
    changed = pixel_rows(screenshot.slice(0, 70, 300, 60)).zip(before).flat_map do |row, old|
      row.each_index.reject { row[_1] == old[_1] }
    end

    assert_equal [109, 210], changed.minmax
  end

  def test_a_selection_and_a_composition_show
    type 'abc'
    plain = screenshot
    field.selection = 1..1
    step
    assert_equal([true, false], [114, 124].map { plain[_1, 90] == screenshot[_1, 90] })
    press K_END
    compose 'かな'
    assert_equal([true, false], [130, 170].map { plain[_1, 111] == screenshot[_1, 111] })
  end

  def test_bad_values_are_named
    assert_match(/max_length .* -1/, assert_raises(ArgumentError) { field.max_length = -1 }.message)
    assert_match(/width .* 0/, assert_raises(ArgumentError) { field.width = 0 }.message)
    assert_match(/65536 bytes, not 70000/, assert_raises(ArgumentError) { field.text = 'a' * 70_000 }.message)
    assert_match(/5\.\.6/, assert_raises(RangeError) { field.selection = 5..6 }.message)
    assert_raises(TypeError) { field.text = nil }
  end

  private

  def field = scene.fields.first
end
