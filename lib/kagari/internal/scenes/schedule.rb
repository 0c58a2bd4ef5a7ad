# frozen_string_literal: true

module Kagari
  module Internal
    module Scenes
      # A scene's timers, tweens, animations and scripts.
      class Schedule
        def initialize
          @tasks = {}.compare_by_identity
          @tweens = {}.compare_by_identity
          @animations = {}.compare_by_identity
        end

        def size = @tasks.size

        def add(task) = @tasks[task] = task
        def remove(task) = @tasks.delete(task)

        def add_tween(tween, target, names)
          rivals = @tweens[target] ||= []
          rivals.each { |rival| rival.__send__(:give_up, names) }
          rivals.reject!(&:vanished?)
          rivals << add(tween)
          tween
        end

        # The animation of these images that is running on +target+, or else the block's new one.
        def animate(target, images)
          running = @animations[target]
          return running if running && !running.vanished? && running.images == images

          animation = yield
          running&.stop
          @animations[target] = add(animation)
        end

        # What starts now first moves in the next frame. Scripts come last, to see at once what has ended.
        def update
          return if size.zero?

          scripts, others = @tasks.keys.partition { |task| task.is_a?(Script) }
          others.each(&:update)
          scripts.each(&:update)
          clean
        end

        def clear
          @tasks.values.each(&:stop) # rubocop:disable Style/HashEachMethods -- an ensure clause may add a task
          clean
        end

        private

        def clean
          ended = @tasks.keys.select(&:vanished?)
          return if ended.empty?

          # A script whose owner has vanished still has to be unwound.
          ended.each { |task| remove(task.stop) }
          @tweens.delete_if { |_target, tweens| tweens.all?(&:vanished?) }
          @animations.delete_if { |_target, animation| animation.vanished? }
        end
      end
    end
  end
end
