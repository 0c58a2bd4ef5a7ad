# frozen_string_literal: true

require 'test_helper'

class RubyNameTest < Minitest::Test
  def test_a_game_can_name_a_class_ruby
    assert_equal '3', run_ruby('-rdxruby', '-e', 'class Ruby < Sprite; end; print Ruby.new(3, 4).x').first
  end

  def test_until_then_the_name_means_what_it_did
    script = 'print defined?(::Ruby) && Ruby::VERSION'

    assert_equal run_ruby('-e', script).first, run_ruby('-rdxruby', '-e', script).first
  end
end
