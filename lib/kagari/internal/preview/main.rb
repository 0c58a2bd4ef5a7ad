# frozen_string_literal: true

# The main script of `kagari preview`. Arguments: file or preset, its name, and timed or untimed.
require_relative '../../../kagari'
require_relative 'player'
require_relative 'source'

module Kagari
  module Internal
    kind, name, clock = ARGV
    source = Preview::Source.new(name.to_s, preset: kind == 'preset')
    at_exit { exit(false) unless source.effect }
    Preview::Player.new(source, timed: clock == 'timed').run
  end
end
