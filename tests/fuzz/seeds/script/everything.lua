local text = ("a=1, b=2"):gsub("(%w+)=(%d+)", "%2=%1")
on("use", "lever", function(lever) lever.locked = true set_off("gate") end)
on("touch", function(thing) thing.look, thing.scale = "on", 2 end)
on("enter", "e", function(name) say(name, ("%5s"):format(text)) finish() end)
on("start", function()
    local post = find("post")
    post.x, post.visible, post.health = 2.5, true, 3
    post:move(3, 1.5, 0.2) post:push(1, 0, 1) post:shoot(nil, 180, 0, 5)
    player:push(0, 0, 3) player:move(1.6, 1.5) player.pitch = 20
    spawn("biter", 3, 1.5):hurt(1000)
    hit = trace(player.x, player.y, 0.5, 0, 0, 9)
    give("key") take("key") jolt(5, 2) cancel(after(1, print, #find_all()))
    table.sort({3, 1, 2}) campaign.list = {post:sees(player), math.log(3, 2), next({})}
end)
