# frozen_string_literal: true

# Never run. `kagari pack` reads it, and so gives the playground all that a program there may ask for.
require 'minitest'
require ARGV.fetch(0) # A name that cannot be read takes the whole standard library.

FONTS = ['MS Gothic', 'MS Mincho', 'MS PMincho'].freeze
MUSIC = 'any.mid'
