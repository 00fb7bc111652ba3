hud.order: {fr: "Ordre : {order}", en: "Order: {order}"}
hud.orderToSide: {fr: "Ordre à tout le camp {side} : {order}", en: "Order to all of {side}: {order}"}
hud.side: {fr: "Tous", en: "All"}
