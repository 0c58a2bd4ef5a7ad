# frozen_string_literal: true

# Calls every public method with wrong types, extreme numbers and objects in odd states, and reports each
# crash or hang. See README.md.

ENV['KAGARI_HEADLESS'] = '1'

require 'json'
require 'optparse'
require 'set'
require 'tempfile'
require 'tmpdir'
%w[kagari ayame chipmunk dxrubyex kagari/particle_factory].each { require_relative "../../lib/#{_1}" }
require_relative 'campaign'

settings = { seed: 1, share: 0.1, steps: 300 }
pattern = OptionParser.new('Usage: ruby test/abuse/run.rb [options] [PATTERN]') do |flags|
  flags.on('--seed N', Integer)
  flags.on('--share N', Float, 'of the odd values to try in each place, from 0 to 1')
  flags.on('--steps N', Integer, "in each class's sequence of calls")
  flags.on('--verbose', 'name the methods for which no working call was found')
end.parse(ARGV, into: settings).first

Dir.mktmpdir do |folder|
  Dir.chdir(folder) { exit Abuse::Campaign.new(Regexp.new(pattern || ''), **settings).run }
end
