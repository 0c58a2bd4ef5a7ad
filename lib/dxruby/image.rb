# frozen_string_literal: true

module Kagari
  module Internal
    Hooks.on(:presented) { Images.dispose_delayed }
  end
end
