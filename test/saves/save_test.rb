# frozen_string_literal: true

require_relative '../scenes/scene_helper'

class SaveTest < Minitest::Test
  include SceneHelper

  SAVE = Kagari::Save.new(name: '', scores: [])

  2.times do |nth|
    define_method("test_each_test_starts_with_the_defaults_and_keeps_its_save_over_a_start_#{nth}") do
      assert_equal [false, '', nil, nil], [SAVE.exist?, SAVE[:name], SAVE[:other], SAVE.path]
      SAVE[:name] = '篝'
      SAVE[:scores] += [3]
      empty_scene

      assert_equal [true, { name: '篝', scores: [3] }], [SAVE.exist?, SAVE.to_h]
    end
  end

  def test_saves_of_one_slot_agree_and_other_slots_are_apart
    SAVE.update(name: 'A', 'level' => 2)
    Kagari::Save.new(2)[:name] = 'B'

    assert_equal([['A', 2], ['B', nil]],
                 %w[MAIN 2].map { Kagari::Save.new(_1).to_h.values_at(:name, :level) })
    assert_equal [false, ''], [SAVE.clear.exist?, SAVE[:name]]
  end

  def test_a_change_that_would_not_be_saved_raises
    SAVE[:name] = { list: [+'a'] }

    assert_raises(FrozenError) { SAVE[:scores] << 1 }
    assert_raises(FrozenError) { SAVE[:name][:list][0] << 'b' }
  end

  def test_what_is_not_plain_data_is_refused_and_changes_nothing
    SAVE[:name] = 'kept'
    assert_refused(/Sprite.*plain data/, TypeError) { SAVE.update(name: 'lost', hero: [Sprite.new]) }
    assert_refused(/as a key/, TypeError) { SAVE[:name] = { [1] => 2 } }
    assert_refused(/number nan/i, ArgumentError) { SAVE[:name] = Float::NAN }
    assert_refused(/nested over 32/, ArgumentError) { SAVE[:name] = [].tap { _1 << _1 } }
    assert_refused(/over 16777216 bytes/, ArgumentError) { SAVE[:name] = ['x' * (1 << 20)] * 100_000 }
    assert_refused(/slot's name/, ArgumentError) { Kagari::Save.new('../x') }
    assert_raises(RangeError) { SAVE[:name] = 2**64 }

    assert_equal 'kept', SAVE[:name]
  end
end
