-- Walkers that roam and bite, and moths that flutter about their homes.

on("tick", "a", function(walker)
    if walker:distance_to(player) < 0.6 and now() > (walker.rested or 0) then
        player:hurt(1)
        walker.rested = now() + 1
    end
    if not walker:walk(walker.yaw, 1.5) then
        walker.yaw = math.random(360)
    end
end)

on("tick", "b", function(moth)
    local home = moth.home or { x = moth.x, y = moth.y, z = moth.z, phase = math.random() * 6 }
    local angle = home.phase + now() * 3
    moth.home = home
    moth:move(home.x + math.cos(angle) * 0.3, home.y + math.sin(angle) * 0.3, home.z)
end)
