# frozen_string_literal: true

# Games name a class Ruby, for the jewel, and Ruby 4.0 took that name for a module. Moved to an ancestor of
# Object, the module is still found by name until a game defines its own.
if Object.const_defined?(:Ruby, false) && Object.const_get(:Ruby).const_defined?(:COPYRIGHT, false)
  holder = Module.new
  holder.const_set(:Ruby, Object.send(:remove_const, :Ruby))
  Object.include(holder)
end
