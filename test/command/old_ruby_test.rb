# frozen_string_literal: true

require_relative '../support/command'

# A game that dies of what Ruby 2 allowed is told how to mend it.
class OldRubyTest < Minitest::Test
  include CommandHelper

  # What Ruby 3.1 still has is taken away first.
  HABITS = {
    "File.singleton_class.undef_method(:exists?) rescue nil\nFile.exists?('a')" => /exists\?.*exist\? in/,
    "Object.send(:remove_const, :Fixnum) rescue nil\nclass A; 1.is_a?(Fixnum); end" => /Fixnum.*Integer/,
    'p TRUE' => /TRUE.*true/,
    "require 'uri'\nURI.escape('a')" => /URI::DEFAULT_PARSER\.escape/,
    "def on = Proc.new\non { 1 }" => /&block/,
    "class A\n  def initialize(x,\n    y: 1); end\nend\nA.new(1, { y: 2 })" => /write \*\* before/,
    "File.open($0, 'r', { encoding: 'UTF-8' })" => /write \*\* before/,
    '@@score = 0' => /\$global/,
    "require 'scanf'" => /gem install scanf/,
    "require 'yaml'\nclass A; end\nYAML.load(A.new.to_yaml)" => /YAML\.unsafe_load/
  }.freeze

  def advice
    result = kagari('run', 'game.rb', '--headless')
    assert_equal 1, result.status
    refute_match(/\Akagari:/, result.err, "Ruby's own error comes first")
    result.err.scrub.lines.grep(/kagari: /)
  end

  def test_each_habit_gets_one_line
    HABITS.each do |source, cure|
      game(source)
      lines = advice

      assert_equal 1, lines.size, source
      assert_match(/kagari: Ruby 2 .*#{cure}/, lines.first)
    end
  end

  def test_a_script_that_does_not_declare_shift_jis
    write('title.rb', "puts '表示'".encode('cp932'))
    game("require_relative 'title'")

    assert_match(/# encoding: cp932/, advice.join)
    assert_refused(/title\.rb .*# encoding: cp932/, kagari('run', 'title.rb'))
    game('puts 1 # 表示'.encode('cp932'))

    assert_equal "1\n", play
  end

  def test_a_games_own_mistake_gets_none
    ["def f(a) = a\nf(1, 2)", '[].exists?', "require 'no_such_library'",
     "raise NameError, 'mine'"].each do |source|
      game(source)

      assert_empty advice, source
    end
  end
end
