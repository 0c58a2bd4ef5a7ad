# frozen_string_literal: true

# The Windows Ruby of the tests has no OpenSSL, which RubyGems asks only for a gem's checksums.
require 'digest'
require 'rubygems/security'

Gem::Security.define_singleton_method(:create_digest) { |name = 'SHA256'| Digest(name).new }
