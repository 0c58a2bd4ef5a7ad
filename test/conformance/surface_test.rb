# frozen_string_literal: true

require 'json'
require_relative '../test_helper'

class SurfaceTest < Minitest::Test
  JSON.load_file(File.join(__dir__, 'surface.json')).each do |name, surface|
    define_method("test_#{name}_has_every_method_with_its_arity") do
      owner = Object.const_get(name)

      assert_arities surface['singleton'], owner.singleton_class
      assert_arities surface['instance'], owner
    end

    define_method("test_#{name}_has_the_same_constants") do
      owner = Object.const_get(name)
      values = owner.constants(false).to_h { |constant| [constant.name, owner.const_get(constant)] }

      assert_equal(surface['constants'], values.transform_values { _1.is_a?(Module) ? _1.name : _1 })
    end
  end

  def test_dxruby_adds_no_top_level_name_of_its_own_but_kagari
    output, = run_ruby('-e', <<~RUBY)
      before = Object.constants
      require 'dxruby'
      p (Object.constants - before - DXRuby.constants).sort
    RUBY

    assert_equal "[:DXRuby, :Kagari]\n", output
  end

  def test_top_level_definitions_reopen_ours
    output, = run_ruby('-rdxruby', '-e', <<~RUBY)
      class Sprite; def mine = 1; end
      class Image; def mine = 2; end
      module Window; def self.mine = 3; end
      p DXRuby::Sprite.new.mine, DXRuby::Image.new(1, 1).mine, DXRuby::Window.mine
    RUBY

    assert_equal "1\n2\n3\n", output
  end

  def test_a_program_can_keep_the_names_out_of_the_top_level_and_include_them_later
    output, = run_ruby('-e', <<~RUBY)
      $dxruby_no_include = true
      require 'dxruby'
      p defined?(Sprite), defined?(K_A)
      include DXRuby
      class Sprite; end
      p Sprite, K_A
    RUBY

    assert_equal "nil\nnil\nDXRuby::Sprite\n30\n", output
  end

  def test_overriding_a_method_leaves_its_twin_alone
    image = Class.new(Image) { def box_fill(*) = :overridden }.new(1, 1)

    assert_equal C_RED, image.boxFill(0, 0, 0, 0, C_RED)[0, 0]
  end

  private

  def assert_arities(expected, owner)
    present = expected.keys.select { |name| name == 'initialize' || owner.public_method_defined?(name) }

    assert_equal(expected, present.to_h { |name| [name, owner.instance_method(name).arity] })
  end
end
