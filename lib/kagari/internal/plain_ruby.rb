# frozen_string_literal: true

module Kagari
  # `kagari run` forgives a game's requires from its first line, in case it is DXRuby's. This one is Kagari's,
  # unless it requires 'dxruby' too.
  module Internal
    Windows::Scripts.withdraw if const_defined?(:Windows, false)
  end
end
